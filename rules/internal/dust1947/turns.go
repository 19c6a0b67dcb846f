package dust1947

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/referee"
	"github.com/muster/muster/rules/internal/tactics"
)

// reactionDice is what a reactive attack is offered with. Any roll is accepted.
const reactionDice = 2

// turns is those of Dust Tactics, with reactions whose rules are only partly known.
type turns struct {
	*tactics.Turns
	// announced marks a log that has had an activation. Before its first, a log may give
	// attacks and casualties alone, which loose marks.
	announced, loose bool
}

func newTurns(r *referee.Referee) referee.Turns { return &turns{Turns: tactics.NewTurns(r)} }

// Keep returns what puts the turns back as they are now.
func (t *turns) Keep() (restore func()) {
	kept, restoreShared := *t, t.Turns.Keep()
	return func() {
		*t = kept
		restoreShared()
	}
}

func (t *turns) ActivationDice(unit *army.Unit) referee.Bounds {
	if t.RollsForAction(unit) {
		return referee.Exactly(1)
	}
	return referee.Bounds{}
}

func (*turns) ReactionDice(*army.Unit) referee.Bounds { return referee.Exactly(reactionDice) }

func (t *turns) Flaws(e *battle.Event) []*referee.Breach {
	switch {
	case e.Type == battle.EventActivate && !e.Flees:
		return nil // units roll to rally, and for several skills
	case e.Reaction != nil || t.ContinuesReaction(e):
		return referee.Found(t.reactionFlaw(t.Roster.Unit(e.Unit), e))
	default:
		return t.Turns.Flaws(e)
	}
}

// reactionFlaw lets one plain attack follow a roll with a success, as any table would give that.
func (t *turns) reactionFlaw(unit *army.Unit, e *battle.Event) *referee.Breach {
	var beyond string
	switch target := t.Roster.Unit(e.Target); {
	case e.Type != battle.EventAttack:
		beyond = "something other than an attack"
	case target != nil && target.Side == unit.Side && !e.Continues:
		return t.NoReaction(unit, "against an enemy", "an attack on its own side")
	case e.Sustained:
		beyond = "a sustained attack"
	case e.Reaction != nil && e.Reaction.Roll != nil && e.Reaction.Roll.Successes == 0 && len(e.Shots) > 0:
		beyond = "an attack after a roll with no success"
	default:
		return nil
	}
	return &referee.Breach{
		Rule: referee.ReactionAllowed, Message: unit.Label() + " reacts with " + beyond + ".",
		Doubt: "the table that gives a reaction's actions is not known",
	}
}

func (t *turns) Objections(e *battle.Event) []*referee.Breach {
	unit := t.Roster.Unit(e.Unit)
	switch acts := referee.IsAction(e) && !e.Retaliation; {
	case acts && t.loose:
		return nil
	case acts && !t.announced:
		return referee.Found(&referee.Breach{
			Rule: referee.TurnSequence, Message: unit.Label() + " acts before any unit has been activated.",
			Doubt: "a log may leave out the order of play, which is then not checked",
		})
	case acts && e.Reaction != nil && !t.Continues(e):
		return referee.Found(t.reactionObjection(unit, e))
	case e.Type == battle.EventActivate && t.Reacted(unit):
		b := t.ActivatedTwice(unit)
		b.Grade = referee.Recalled
		return referee.Found(b)
	default:
		return t.Turns.Objections(e)
	}
}

// reactionObjection only warns of what Dust Tactics forbids, as no source says that this edition does.
func (t *turns) reactionObjection(unit *army.Unit, e *battle.Event) *referee.Breach {
	if b := t.ReactionObjection(unit); b != nil {
		return b
	}
	b := t.UnreadyToReact(unit, e)
	if b != nil {
		b.Grade = referee.Recalled
	}
	return b
}

func (t *turns) Play(e *battle.Event) {
	t.announced = t.announced || e.Type == battle.EventActivate
	if t.loose = !t.announced && (t.loose || referee.IsAction(e)); !t.loose || !referee.IsAction(e) {
		t.Turns.Play(e)
	}
}
