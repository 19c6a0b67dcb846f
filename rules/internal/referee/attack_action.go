package referee

import (
	"slices"
	"strings"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// attackAction is a unit's latest attack action, which several events may share.
type attackAction struct {
	exchange            int
	sustained, reaction bool
	// before is the damage that the unit had taken when the action began.
	before Bounds
	// fired is the weapons used so far, and targets what each was fired at.
	fired   []*army.Weapon
	targets []*army.Unit
}

// Continues reports whether an attack is more of its unit's action under way.
func (r *Referee) Continues(e *battle.Event) bool {
	if !e.Continues {
		return false
	}
	return r.record(r.Roster.Unit(e.Unit).Squad()).action.exchange == r.exchange
}

// ContinuesReaction reports whether that action is a reaction.
func (r *Referee) ContinuesReaction(e *battle.Event) bool {
	return r.Continues(e) && r.record(r.Roster.Unit(e.Unit).Squad()).action.reaction
}

// Sustained reports whether an attack is sustained, or continues one that is.
func (r *Referee) Sustained(e *battle.Event) bool {
	return e.Sustained || r.Continues(e) && r.record(r.Roster.Unit(e.Unit).Squad()).action.sustained
}

// damageWhenActing is the damage that counts against a unit in an event. All of
// an attack action happens at once, and so do the blows of a close combat.
func (r *Referee) damageWhenActing(unit *army.Unit, e *battle.Event) Bounds {
	switch squad := r.record(unit.Squad()); {
	case r.everyAttack && e.Retaliation:
		return squad.blows.before
	case r.everyAttack:
		return Exactly(r.shownDamage(unit).Least)
	case !r.Replaying():
		return Bounds{}
	case r.Continues(e):
		return squad.action.before
	case e.Retaliation && squad.blows.exchange == r.exchange:
		return squad.blows.before
	default:
		return squad.damage
	}
}

// beginExchange closes the attack action before, unless the event only answers it.
func (r *Referee) beginExchange(e *battle.Event) {
	if e.Reaction == nil && !e.Retaliation {
		r.exchange++
	}
}

// beginAttack opens an attack action, or goes on with one.
func (r *Referee) beginAttack(e *battle.Event) {
	unit := r.Roster.Unit(e.Unit)
	squad := r.record(unit.Squad())
	if action := &squad.action; r.Continues(e) {
		action.sustained = action.sustained || e.Sustained
	} else {
		before := r.damageWhenActing(unit, e)
		r.beginExchange(e)
		*action = attackAction{
			exchange: r.exchange, sustained: e.Sustained, reaction: e.Reaction != nil,
			before: before, fired: action.fired[:0], targets: action.targets[:0],
		}
	}
	squad.blows.answered = squad.blows.answered || e.Retaliation
}

// repeats reports whether a weapon that has fired in this action reaches a
// further target with the same shot, as a template does.
func (r *Referee) repeats(action *attackAction, w *army.Weapon, target *army.Unit) bool {
	if r.Book.Template == nil || !r.Book.Template(w) || !slices.Contains(action.fired, w) {
		return false
	}
	for i, fired := range action.fired {
		if fired == w && action.targets[i] == target.Squad() {
			return false
		}
	}
	return true
}

// MostFiring is how many of a weapon could fire in an attack that came next:
// zero if it is spent, unloaded, or has fired in the action that the attack continues.
func (r *Referee) MostFiring(w *army.Weapon, e *battle.Event) int {
	action, taken := &r.record(w.Owner.Squad()).action, r.damageWhenActing(w.Owner, e)
	if r.Continues(e) && slices.Contains(action.fired, w) {
		if target := r.Roster.Unit(e.Target); target != nil && r.repeats(action, w, target) {
			return carriers(w, taken)
		}
		return 0
	}
	if e.Retaliation && !w.Reach.Close {
		return 0
	}
	return r.ready(w, taken)
}

// ready is how many of a weapon have someone to fire them and something to fire.
func (r *Referee) ready(w *army.Weapon, taken Bounds) int {
	switch {
	case r.Unloaded(w):
		return 0
	case w.Ammo == nil:
		return carriers(w, taken)
	default:
		return min(carriers(w, taken), r.AmmoLeft(w))
	}
}

// carriers is how many of a weapon can fire, ammunition aside. Any model may
// fire a weapon that has ammunition.
func carriers(w *army.Weapon, taken Bounds) int {
	each := (w.Carried() + w.Owner.Size() - 1) / w.Owner.Size()
	own := min(w.Carried(), survivors(w.Owner, taken).Most*each)
	if w.Ammo == nil {
		return own
	}
	return max(own, livingInGroup(w.Owner.Group, taken).Most)
}

// Unloaded reports whether a weapon needs a reload before it fires again.
func (r *Referee) Unloaded(w *army.Weapon) bool {
	return r.Book.Unloads != nil && r.weaponState(w).unloaded
}

// reload takes an action to reload all of a group's weapons, unless it is named
// as something else.
func (r *Referee) reload(unit *army.Unit, action string) {
	if action != "" && !strings.Contains(strings.ToLower(action), "load") {
		return
	}
	for _, member := range unit.Group {
		weapons := r.record(member).weapons
		for i := range weapons {
			weapons[i].unloaded = false
		}
	}
}
