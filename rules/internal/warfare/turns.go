package warfare

import (
	"fmt"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/referee"
)

// turns is the rounds of a game: initiative, orders, activations and the end phase.
type turns struct {
	*referee.Referee
	round round
	units []unitState // by the index of the squad
	// regrouping marks an order under way that gives no action.
	regrouping bool
	// orderedUnit is the card that the order under way names, and markedBefore whether it had a reaction marker already.
	orderedUnit  *army.Unit
	markedBefore bool
	// platoonOrder marks an order that the log names, and that may spare the marker.
	platoonOrder bool
	// unshaken is the markers that the active unit may have kept, where a missing
	// roll leaves open whether it kept any.
	unshaken int
}

type unitState struct {
	ordered, reactionMarker bool
}

func newTurns(r *referee.Referee) referee.Turns {
	t := &turns{Referee: r, units: make([]unitState, len(r.Roster.Units))}
	for side := range r.Roster.Sides {
		t.round.orders[side] = t.InitiativeDice(side).Most // until an initiative says
	}
	return t
}

func (t *turns) state(unit *army.Unit) *unitState { return &t.units[unit.Squad().Index] }

// Keep returns what puts the turns back as they are now.
func (t *turns) Keep() (restore func()) {
	kept, units := *t, slices.Clone(t.units)
	return func() {
		*t = kept
		copy(t.units, units)
	}
}

// MostActions is two, as nothing in the ruleset itself gives more.
func (*turns) MostActions(*army.Unit) int { return 2 }

// Mark shows a unit's reaction marker.
func (t *turns) Mark(unit *army.Unit, shown *battle.UnitState) {
	shown.ReactionMarker = t.state(unit).reactionMarker
}

func (t *turns) Flaws(e *battle.Event) []*referee.Breach {
	switch {
	case e.Type == battle.EventInitiative && !t.Replaying():
		return referee.Found(t.wrongOrder(e))
	case e.Reaction != nil || t.ContinuesReaction(e):
		return referee.Found(t.reactionFlaw(e))
	default:
		return nil
	}
}

func (t *turns) Objections(e *battle.Event) []*referee.Breach {
	unit := t.Roster.Unit(e.Unit)
	switch {
	case e.Type == battle.EventInitiative:
		return referee.Found(t.WrongInitiativeDice(e, "one for each unit on the table"), t.wrongOrder(e))
	case e.Type == battle.EventOrder:
		return referee.Found(t.outOfSequence(unit, commandPhase), t.orderObjection(unit))
	case e.Type == battle.EventLeave:
		return referee.Found(t.leaveObjection(unit))
	case e.Type == battle.EventActivate:
		if t.Activated(unit) {
			return referee.Found(t.ActivatedTwice(unit))
		}
		return referee.Found(t.outOfSequence(unit, actionPhase), t.wrongSuppressionRoll(unit, e.Roll), t.wrongFlight(unit, e))
	case !referee.IsAction(e) || t.ContinuesReaction(e):
		return nil
	case e.Reaction != nil:
		return referee.Found(t.reactionObjection(unit, e))
	case e.Retaliation:
		return referee.Found(t.RetaliationObjection(e, referee.TurnSequence))
	default:
		return referee.Found(t.actionObjection(unit, e))
	}
}

func (t *turns) actionObjection(unit *army.Unit, e *battle.Event) *referee.Breach {
	switch {
	case t.Active.Unit != unit.Squad():
	case t.regrouping:
		return t.regroupObjection(unit, e)
	case t.Flees(unit) && e.Type == battle.EventMove:
		return nil
	case t.Flees(unit) && e.Type == battle.EventAttack && !t.Continues(e):
		return &referee.Breach{
			Rule: suppressionFlee, Grade: referee.Summarised, Doubt: t.Doubt(unit), Expected: "no attack", Reported: "an attack",
			Message: fmt.Sprintf("%s is fleeing, and a fleeing unit does not attack.", unit.Label()),
		}
	}
	return t.ActionObjection(e)
}

func (t *turns) Play(e *battle.Event) {
	unit := t.Roster.Unit(e.Unit)
	switch {
	case e.Type == battle.EventInitiative:
		t.beginRound(e)
	case e.Type == battle.EventOrder:
		t.order(unit, e.Kind)
	case e.Type == battle.EventActivate:
		t.activate(unit, e)
	case e.Type == battle.EventEffect && e.Suppression != nil:
		t.addMarkers(unit, *e.Suppression)
	case !referee.IsAction(e) || t.ContinuesReaction(e):
	case e.Reaction != nil:
		t.react(unit, e)
	case e.Retaliation:
		t.Skip(referee.TurnActions, referee.UnknownRule, fmt.Sprintf("%s strikes back, and no source says what that costs in Dust Warfare.", unit.Label()))
	case t.Flees(unit) && e.Type == battle.EventMove:
	default:
		t.act(unit, e)
	}
}

func (t *turns) act(unit *army.Unit, e *battle.Event) {
	if t.Active.Unit != unit.Squad() {
		t.regrouping, t.unshaken = false, 0
	}
	t.spareMarker(unit, e)
	t.Spend(e)
	t.regrouping = t.regrouping && t.Active.Spent == 0
	if t.Active.Left() == 0 { // so no marker can have cost it an action
		markers := t.Suppression(unit)
		markers.Most, t.unshaken = max(markers.Most-t.unshaken, markers.Least), 0
	}
}
