package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/ability"
	"github.com/muster/muster/rules/internal/army"
)

// withUses gives an event back with the once-a-game doubling that only it explains, as players
// seldom write down that they used one. The power is then spent like any that is named.
func (r *Referee) withUses(e *battle.Event) *battle.Event {
	if !r.anyOnce || e.Type != battle.EventMove && e.Type != battle.EventAttack {
		return e
	}
	unit := r.Roster.Unit(e.Unit)
	for p := range unit.Powers(ability.DoublesMove | ability.DoublesDice) {
		if _, spent := r.spent[p]; p.Use != ability.Once || p.Named(e) || spent && r.Replaying() {
			continue
		}
		if e.Type == battle.EventAttack && p.Does.Has(ability.DoublesDice) && r.showsDoubling(p, e) ||
			e.Type == battle.EventMove && p.Does.Has(ability.DoublesMove) && r.needsDoubling(e) {
			named := *e
			named.Uses = append(slices.Clip(e.Uses), p.Name)
			return &named
		}
	}
	return e
}

// showsDoubling reports whether a line has exactly twice the dice that all of its weapons have.
func (r *Referee) showsDoubling(p *army.Power, e *battle.Event) bool {
	unit, target := r.Roster.Unit(e.Unit), r.Roster.Unit(e.Target)
	return slices.ContainsFunc(e.Shots, func(shot battle.Shot) bool {
		w := unit.Weapon(shot.Weapon, nil)
		fire, firing := w.Against(target.Class), shot.Count
		if firing == 0 {
			firing = carriers(w, r.harmWhenActing(unit, e))
		}
		if fire.Blast {
			firing *= r.Living(target).Most
		}
		bears, _ := p.Arms(w)
		return bears && shot.Roll != nil && shot.Roll.Dice > 0 && shot.Roll.Dice == 2*firing*fire.Dice
	})
}

// needsDoubling reports whether a move is too long without a doubling, or would leave
// nothing for the action that follows it.
func (r *Referee) needsDoubling(e *battle.Event) bool {
	if e.Distance == nil || e.Reaction != nil {
		return false
	}
	m := r.planMove(e)
	if *e.Distance > m.limit {
		return m.known && *e.Distance <= 2*m.limit
	}
	unit := r.Roster.Unit(e.Unit)
	turn, next := r.turnOf(unit), r.nextOwn()
	return m.actions > 1 && turn != nil && m.actions == turn.Left() && !unit.May(ability.OfActions) &&
		next != nil && IsAction(next) && r.Roster.Unit(next.Unit).Squad() == unit.Squad()
}

// nextOwn is the first later event that is not a reaction or a note, or nil.
func (r *Referee) nextOwn() *battle.Event {
	r.lookedAhead = true
	for i := r.event + 1; r.event != noEvent && i < len(r.Log.Events) && r.budget.Spend(lookaheadCost); i++ {
		if e := &r.Log.Events[i]; e.Reaction == nil && e.Type != battle.EventNote {
			return e
		}
	}
	return nil
}

// announces reports whether an action only says that an ability is used, which costs nothing.
func (r *Referee) announces(e *battle.Event) bool {
	if e.Type != battle.EventAction || e.Name == "" || e.Target != "" {
		return false
	}
	a := r.Roster.Ability(e.Name)
	return a != nil && !a.Does.Has(ability.OnOthers) && !isReload(e)
}
