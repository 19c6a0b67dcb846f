package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// Marker is a ruleset's [Turns] that can show what it holds of a unit.
type Marker interface {
	Mark(*army.Unit, *battle.UnitState)
}

func (r *Referee) describeGame(next *battle.Next) {
	next.Round, next.Phase, next.Units = r.rounds, r.phase(), []battle.UnitState{}
	if active := r.Active.Unit; active != nil && r.takesTurns() && !r.gone(active) {
		next.Active, next.ActionsLeft = active.ID, r.Active.Left()
	}
	for side := range r.Roster.Sides {
		for _, unit := range r.Squads(side) {
			next.Units = append(next.Units, r.describeUnit(unit))
		}
	}
}

// phase is the command phase until a unit activates, in a game that has orders.
func (r *Referee) phase() battle.Phase {
	switch {
	case !r.takesTurns():
		return ""
	case r.rounds == 0:
		return battle.PhaseDeployment
	case len(r.Roster.Units) == 0, len(r.Turns.Flaws(&battle.Event{Type: battle.EventOrder, Unit: r.Roster.Units[0].ID})) > 0,
		slices.ContainsFunc(r.thisRound(), func(e battle.Event) bool { return e.Type == battle.EventActivate }):
		return battle.PhaseAction
	default:
		return battle.PhaseCommand
	}
}

// shownDamage is, in highlights too, at least what the log's claims add up to.
func (r *Referee) shownDamage(unit *army.Unit) Bounds {
	taken := r.Damage(unit)
	if squad := r.record(unit.Squad()); !r.Replaying() && squad.fate != standing {
		taken.Least = taken.Most
	} else if !r.Replaying() {
		taken.Least = squad.damage.Least
	}
	return taken
}

// gone reports whether the log shows a unit destroyed.
func (r *Referee) gone(unit *army.Unit) bool {
	return r.shownDamage(unit).Least >= army.Health(unit.Group)
}

func (r *Referee) describeUnit(unit *army.Unit) battle.UnitState {
	taken := r.shownDamage(unit)
	state := battle.UnitState{
		Unit: unit.ID, Side: r.Roster.Sides[unit.Side], Health: army.Health(unit.Group),
		Damage: battle.Bounds(taken), Models: battle.Bounds(livingInGroup(unit.Group, taken)), Destroyed: r.gone(unit),
		OnTable: r.OnTable(unit), Flees: r.Flees(unit), Suppression: battle.Bounds(*r.Suppression(unit)),
	}
	if marker, ok := r.Turns.(Marker); ok {
		marker.Mark(unit, &state)
	}
	for _, member := range unit.Group {
		if member != unit {
			state.Heroes = append(state.Heroes, member.ID)
		}
		for i := range member.Arms {
			r.describeWeapon(&member.Arms[i], &state)
		}
	}
	return state
}

func (r *Referee) describeWeapon(w *army.Weapon, state *battle.UnitState) {
	if r.Unloaded(w) {
		state.Unloaded = append(state.Unloaded, w.ID)
	}
	if w.Ammo == nil {
		return
	}
	if state.Ammo == nil {
		state.Ammo = map[string]int{}
	}
	state.Ammo[w.ID] += r.AmmoLeft(w)
}
