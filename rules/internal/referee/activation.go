package referee

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// usualActions is what an activation gives when nothing adds or takes away.
const usualActions = 2

// Activation is the order or activation that is under way.
type Activation struct {
	// Unit is the squad that is acting, or nil.
	Unit *army.Unit
	// Granted is the most actions that it can have, and Why says where they come from.
	Granted, Spent int
	Why            string
	// bonusMoved is how much of the activation's extra movement is used.
	bonusMoved float64
	// unannounced marks one that the log left out, and that its actions imply.
	unannounced bool
}

// Left is the most actions that remain.
func (a *Activation) Left() int { return max(a.Granted-a.Spent, 0) }

// Begin makes a unit the active one.
func (r *Referee) Begin(unit *army.Unit, actions int, why string) {
	r.Active = Activation{Unit: unit.Squad(), Granted: actions, Why: why}
}

// Flees reports whether a unit is fleeing in the activation under way.
func (r *Referee) Flees(unit *army.Unit) bool { return r.fleeing == unit.Squad() }

// IsAction reports whether an event is a move, an attack or another action.
func IsAction(e *battle.Event) bool {
	return e.Type == battle.EventMove || e.Type == battle.EventAttack || e.Type == battle.EventAction
}

// ActionObjection is why a unit cannot take an action of its own now, or nil.
func (r *Referee) ActionObjection(e *battle.Event) *Breach {
	unit := r.Roster.Unit(e.Unit)
	cost := r.Cost(e)
	switch {
	case r.Active.Unit != unit.Squad():
		return r.outOfTurn(unit)
	case cost > r.Active.Left():
		had, needs := count(r.Active.Granted, "action", "actions"), count(r.Active.Spent+cost, "action", "actions")
		message := fmt.Sprintf("%s has %s %s; the report takes %d", unit.Label(), had, r.Active.Why, r.Active.Spent+cost)
		if e.Sustained {
			message += ", as a sustained attack takes two"
		}
		return &Breach{Rule: TurnActions, Doubt: r.actorDoubt(unit, e), Message: message + ".", Expected: "at most " + had, Reported: needs}
	case e.Continues && !r.Continues(e):
		return &Breach{
			Rule: TurnActions, Lenient: true, Expected: "an attack to continue", Reported: "none",
			Message: unit.Label() + " has no attack under way to continue, so this one is counted as a new action.",
		}
	}
	return nil
}

func (r *Referee) outOfTurn(unit *army.Unit) *Breach {
	acting := "no unit has been activated"
	if r.Active.Unit != nil {
		acting = "the active unit is " + r.Active.Unit.Label()
	}
	return &Breach{
		Rule: TurnSequence, Doubt: r.Doubt(unit), Expected: "its activation, or a reaction", Reported: "an action out of turn",
		Message: fmt.Sprintf("%s acts, but %s.", unit.Label(), acting),
	}
}

// Cost is the actions that a move, an attack or another action takes.
func (r *Referee) Cost(e *battle.Event) int {
	switch continues := r.Continues(e); {
	case continues && e.Sustained && !r.record(r.Roster.Unit(e.Unit).Squad()).action.sustained:
		return 1
	case continues:
		return 0
	case e.Sustained:
		return 2
	default:
		return 1
	}
}

// Spend takes an action's cost from the active unit. After a breach it goes on
// as the players did: the unit is active, with the usual actions.
func (r *Referee) Spend(e *battle.Event) {
	unit, cost := r.Roster.Unit(e.Unit).Squad(), r.Cost(e)
	if r.Active.Unit != unit {
		r.interrupted = r.Active
		r.Active = Activation{Unit: unit, Granted: usualActions + 1, Why: "at most", unannounced: true}
	}
	if cost > r.Active.Left() {
		r.Active.Granted = max(r.Active.Granted, usualActions)
	}
	r.Active.Spent += cost
}

// resume returns to an activation that an action out of turn broke into, if the
// event belongs to it. That action may have been a reaction that is not marked.
func (r *Referee) resume(e *battle.Event) {
	if r.Active.unannounced && IsAction(e) && r.Roster.Unit(e.Unit).Squad() == r.interrupted.Unit {
		r.Active, r.interrupted = r.interrupted, Activation{}
	}
}

// ReactionObjection is why no unit of this one's side can react now, or nil.
func (r *Referee) ReactionObjection(unit *army.Unit) *Breach {
	if active := r.Active.Unit; active == nil || active.Side == unit.Side {
		return r.NoReaction(unit, "during an enemy's activation", "no enemy active")
	}
	return nil
}

// NoReaction words a breach of reaction.allowed.
func (r *Referee) NoReaction(unit *army.Unit, only, reported string) *Breach {
	return &Breach{
		Rule: ReactionAllowed, Doubt: r.Doubt(unit), Expected: "a reaction " + only, Reported: reported,
		Message: fmt.Sprintf("%s may react only %s; the report has %s.", unit.Label(), only, reported),
	}
}

// ActivatedTwice words that breach of turn.sequence.
func (r *Referee) ActivatedTwice(unit *army.Unit, already string) *Breach {
	return &Breach{
		Rule: TurnSequence, Doubt: r.Doubt(unit), Expected: "one activation a round", Reported: "a second",
		Message: fmt.Sprintf("%s activates once a round, and has already %s in this one.", unit.Label(), already),
	}
}
