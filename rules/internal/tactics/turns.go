package tactics

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/referee"
)

// initiativeDice is what each side rolls to begin a round.
const initiativeDice = 3

// actions is what an activation gives.
const actions = 2

// TurnRules are the rules that [Turns] checks.
var TurnRules = []referee.Rule{
	{ID: referee.InitiativeDice, Grade: referee.Summarised, Summary: "Each side rolls three dice for initiative, and either may then start."},
	{ID: referee.TurnSequence, Grade: referee.Published, Summary: "Sides take turns to activate a unit, and each unit activates once a round."},
	{ID: referee.TurnActions, Grade: referee.Published, Summary: "An activation has two actions and one attack. A sustained attack takes two."},
	{ID: referee.AttackRetaliation, Grade: referee.Summarised, Summary: "A unit attacked in close combat strikes back, even with the models that it has just lost."},
	{ID: referee.ReactionAllowed, Grade: referee.Summarised, Summary: "A unit may give up its activation to try for one attack during an enemy's."},
}

// Turns is the rounds of a game, in which the sides activate a unit in turn.
type Turns struct {
	*referee.Referee
	// reactor is the unit that has tried reactive fire against the activation under way, if one has.
	reactor *army.Unit
}

// NewTurns begins a game.
func NewTurns(r *referee.Referee) *Turns { return &Turns{Referee: r} }

// Keep returns what puts the turns back as they are now.
func (t *Turns) Keep() (restore func()) {
	kept := *t
	return func() { *t = kept }
}

// InitiativeDice is the same for every side.
func (*Turns) InitiativeDice(int) referee.Bounds { return referee.Exactly(initiativeDice) }

// ActivationDice is none: a unit activates without a roll.
func (*Turns) ActivationDice(*army.Unit) referee.Bounds { return referee.Bounds{} }

// Attacked does nothing, as there are no markers.
func (*Turns) Attacked(_, _ *army.Unit, _ referee.Outcome) {}

// Mark does nothing, for the same reason.
func (*Turns) Mark(*army.Unit, *battle.UnitState) {}

// Part does nothing, for the same reason.
func (*Turns) Part(_, _ *army.Unit) {}

// MostActions is two.
func (*Turns) MostActions(*army.Unit) int { return actions }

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
	case e.Type == battle.EventLeave && !t.Book.HeroesLeave:
		return referee.Found(&referee.Breach{
			Rule: referee.HeroJoin, Grade: referee.Recalled, Doubt: t.Doubt(unit), Expected: "a hero that stays", Reported: "one that leaves",
			Message: unit.Label() + " leaves its squad, though a hero that has joined one stays with it.",
		})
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
	case e.Type == battle.EventActivate && t.Activated(unit):
		return referee.Found(t.ActivatedTwice(unit))
	case e.Type == battle.EventActivate:
		return referee.Found(t.outOfAlternation(unit))
	case !referee.IsAction(e) || t.ContinuesReaction(e):
		return nil
	case e.Retaliation:
		return referee.Found(t.RetaliationObjection(e, referee.AttackRetaliation))
	case e.Reaction != nil:
		return referee.Found(t.reactionObjection(unit, e))
	default:
		return referee.Found(t.ActionObjection(e))
	}
}

func (t *Turns) outOfAlternation(unit *army.Unit) *referee.Breach {
	last := t.LastActivated()
	if last == nil || last.Side != unit.Side {
		return nil
	}
	for other := range t.Roster.Sides {
		for _, waiting := range t.Squads(other) {
			if other != unit.Side && !t.Activated(waiting) && t.InPlay(waiting) && !t.SitsOut(waiting) {
				return &referee.Breach{
					Rule: referee.TurnSequence, Lenient: true, Expected: "a unit of " + t.SideName(other), Reported: unit.Label(),
					Message: fmt.Sprintf("%s activates straight after %s, while %s of %s has yet to. The log may have left out a unit that did nothing.",
						unit.Label(), last.Label(), waiting.Label(), t.SideName(other)),
				}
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
	case e.Type == battle.EventOrder:
		t.Begin(unit, 1, "from its order")
	case e.Type == battle.EventActivate:
		t.reactor = nil
		t.Begin(unit, actions, "in an activation")
	case !referee.IsAction(e):
	case e.Retaliation || t.ContinuesReaction(e):
	case e.Reaction != nil:
		t.reactor = unit
		t.UseActivation(unit, reacted)
	default:
		t.Spend(e)
	}
}
