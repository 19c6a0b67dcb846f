package warfare

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/referee"
)

// reactionRange is how near an enemy must act, in inches, to provoke a reaction.
const reactionRange = 12

func (g *game) checkReaction(e *battle.Event) {
	if e.Reaction == nil {
		return
	}
	unit, target, distance := g.Roster.Unit(e.Unit), g.Roster.Unit(e.Target), e.Reaction.Distance
	forbid := func(rule, expected, reported string) {
		g.Report(referee.Breach{
			Rule: reactionAllowed, Doubt: g.Doubt(unit), Expected: expected, Reported: reported,
			Message: fmt.Sprintf("%s may react only %s; the report has %s.", unit.Label(), rule, reported),
		})
	}
	switch {
	case distance != nil && *distance > reactionRange:
		within := "within " + g.Book.Measure.Length(reactionRange)
		forbid("to an enemy "+within, within, g.Book.Measure.Length(*distance))
	case e.Sustained:
		forbid("with one plain attack", "a plain attack", "a sustained attack")
	case e.Continues:
		forbid("against the one unit that is acting", "one target", "a second target")
	case target != nil && target.Side == unit.Side:
		forbid("against an enemy", "an enemy", "an attack on its own side")
	case distance == nil && (target == nil || e.Distance == nil || *e.Distance > reactionRange):
		// An attack from close enough would have shown that the enemy was.
		g.Skip(reactionAllowed, fmt.Sprintf("The log does not say how near the enemy was when %s reacted.", unit.Label()))
	}
}
