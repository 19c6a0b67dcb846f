package tactics

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/referee"
)

// initiativeDice is what each side rolls to begin a round.
const initiativeDice = 3

// TurnRules are the rules that [Turns] checks.
var TurnRules = []referee.Rule{
	{ID: referee.InitiativeDice, Grade: referee.Summarised, Summary: "Each side rolls three dice for initiative, and either may then start."},
	{ID: referee.TurnSequence, Grade: referee.Published, Summary: "Sides take turns to activate a unit, and each unit activates once a round."},
	{ID: referee.TurnActions, Grade: referee.Published, Summary: "An activation has two actions, and a sustained attack takes two."},
	{ID: attackRetaliation, Grade: referee.Summarised, Summary: "A unit attacked in close combat strikes back, even with the models that it has just lost."},
	{ID: referee.ReactionAllowed, Grade: referee.Summarised, Summary: "A unit may give up its activation to try for one attack during an enemy's."},
}

const attackRetaliation = "attack.retaliation"

// Turns is the rounds of a game, in which the sides activate a unit in turn.
type Turns struct {
	*referee.Referee
	units []unitState // by the index of the squad
	// last is the unit that activated last in this round.
	last *army.Unit
}

type unitState struct {
	// done says how the unit used its activation in this round, if it has.
	done string
	used [len(onceAGame)]int
	// usedInAction marks the skills spent on its latest action, at any target.
	usedInAction [len(onceAGame)]bool
}

// NewTurns begins a game.
func NewTurns(r *referee.Referee) *Turns {
	return &Turns{Referee: r, units: make([]unitState, len(r.Roster.Units))}
}

func (t *Turns) state(unit *army.Unit) *unitState { return &t.units[unit.Squad().Index] }

// InitiativeDice is the same for every side.
func (*Turns) InitiativeDice(int) referee.Bounds { return referee.Exactly(initiativeDice) }

// ActivationDice is none: a unit activates without a roll.
func (*Turns) ActivationDice(*army.Unit) referee.Bounds { return referee.Bounds{} }

// Attacked does nothing, as there are no markers.
func (*Turns) Attacked(*army.Unit, referee.Outcome) {}

// Flaws is what would be wrong with an event at any point of any game.
func (t *Turns) Flaws(e *battle.Event) []*referee.Breach {
	unit := t.Roster.Unit(e.Unit)
	switch {
	case e.Type == battle.EventInitiative:
		return referee.Found(t.WrongInitiativeDice(e, "whatever its army"))
	case e.Type == battle.EventOrder:
		return referee.Found(t.notInThisGame(unit, "orders", "is given one", false))
	case e.Type == battle.EventActivate && e.Flees:
		return referee.Found(t.notInThisGame(unit, "flight", "flees", false))
	case e.Type == battle.EventActivate && e.Roll != nil && e.Roll.Dice > 0 && t.Referee.Turns.ActivationDice(unit).Most == 0:
		return referee.Found(t.notInThisGame(unit, "roll to activate here", "makes one, which counts for nothing", true))
	case e.Retaliation:
		return referee.Found(t.retaliationFlaw(unit, e))
	case e.Reaction != nil || t.ContinuesReaction(e):
		return referee.Found(t.reactionFlaw(unit, e))
	default:
		return nil
	}
}

func (t *Turns) notInThisGame(unit *army.Unit, thing, yet string, harmless bool) *referee.Breach {
	return &referee.Breach{
		Rule: referee.TurnSequence, Doubt: t.Doubt(unit), Lenient: harmless, Expected: "no " + thing, Reported: unit.Label() + " " + yet,
		Message: fmt.Sprintf("%s has no %s, yet %s %s.", t.Book.Name, thing, unit.Label(), yet),
	}
}

// Objections is why an event may not come next in a full log.
func (t *Turns) Objections(e *battle.Event) []*referee.Breach {
	unit := t.Roster.Unit(e.Unit)
	switch {
	case e.Type == battle.EventActivate && t.state(unit).done != "":
		return referee.Found(t.ActivatedTwice(unit, t.state(unit).done))
	case e.Type == battle.EventActivate:
		return referee.Found(t.outOfAlternation(unit))
	case !referee.IsAction(e):
		return nil
	case e.Retaliation:
		return referee.Found(t.RetaliationObjection(e, attackRetaliation), t.skillSpent(unit, e))
	case t.ContinuesReaction(e):
		return referee.Found(t.skillSpent(unit, e))
	case e.Reaction != nil:
		return referee.Found(t.reactionObjection(unit, e), t.skillSpent(unit, e))
	default:
		return referee.Found(t.ActionObjection(e), t.skillSpent(unit, e))
	}
}

func (t *Turns) outOfAlternation(unit *army.Unit) *referee.Breach {
	if t.last == nil || t.last.Side != unit.Side {
		return nil
	}
	other := 1 - unit.Side
	for _, waiting := range t.Squads(other) {
		if t.state(waiting).done == "" && t.InPlay(waiting) {
			return &referee.Breach{
				Rule: referee.TurnSequence, Lenient: true, Expected: "a unit of " + t.SideName(other), Reported: unit.Label(),
				Message: fmt.Sprintf("%s activates straight after %s, while %s of %s has yet to. The log may have left out a unit that did nothing.",
					unit.Label(), t.last.Label(), waiting.Label(), t.SideName(other)),
			}
		}
	}
	return nil
}

// Play goes on from an event of a full log as the players claim it.
func (t *Turns) Play(e *battle.Event) {
	unit := t.Roster.Unit(e.Unit)
	switch {
	case e.Type == battle.EventInitiative:
		t.InitiativeSuccesses(e)
		for i := range t.units {
			t.units[i].done = ""
		}
		t.last = nil
	case e.Type == battle.EventOrder:
		t.Begin(unit, 1, "from its order")
	case e.Type == battle.EventActivate:
		t.last, t.state(unit).done = unit, "done so"
		t.Begin(unit, 2, "in an activation")
	case !referee.IsAction(e):
	case e.Retaliation || t.ContinuesReaction(e):
	case e.Reaction != nil:
		t.state(unit).done = "spent its activation on reactive fire"
	default:
		t.Spend(e)
	}
	if referee.IsAction(e) {
		t.spendSkills(unit, e)
	}
}
