package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
)

// mendLostRound begins a new round where a full log has forgotten its
// initiative, so that this is one finding and not one for every unit.
func (r *Referee) mendLostRound(e *battle.Event) {
	if !r.Replaying() || e.Type != battle.EventOrder && e.Type != battle.EventActivate {
		return
	}
	objections := r.turnObjections(e)
	i := slices.IndexFunc(objections, func(b *Breach) bool {
		return b.Rule == TurnSequence && !b.Lenient && b.Grade != Recalled && b.Doubt == ""
	})
	if i < 0 || r.destroyedActor(e) != nil || !r.roundRepeats(e) {
		return
	}
	b := *objections[i]
	b.Message += " What follows reads as a new round whose initiative is left out, and is checked as one."
	r.Report(b)

	initiative := &battle.Event{Type: battle.EventInitiative}
	r.playTurn(initiative)
	r.beginTurn(initiative)
}

// roundRepeats reports whether another unit that has already activated in this
// round does so again after the event, with no initiative in between.
func (r *Referee) roundRepeats(e *battle.Event) bool {
	r.lookedAhead = true
	later := r.Log.Events[r.event+1:]
	for i := range later[:min(len(later), roundLookahead)] {
		switch next := &later[i]; {
		case next.Type == battle.EventInitiative || !r.budget.Spend(lookaheadCost):
			return false
		case next.Type != battle.EventActivate || next.Unit == e.Unit && e.Type == battle.EventActivate:
		case r.Activated(r.Roster.Unit(next.Unit)):
			return true
		}
	}
	return false
}

const (
	// roundLookahead is more events than any real round has.
	roundLookahead = 300
	// lookaheadCost is the work of looking at one event, in the budget's steps.
	lookaheadCost = 2
)
