package referee

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
)

func (r *Referee) checkMove(e *battle.Event) {
	unit := r.Roster.Unit(e.Unit)
	if r.record(unit.Squad()).flees {
		return // no source says how far a unit flees
	}
	if e.Distance == nil {
		r.Skip(MoveDistance, fmt.Sprintf("The log does not say how far %s moved.", unit.Label()))
		return
	}
	if unit.Move == nil {
		r.Skip(MoveDistance, fmt.Sprintf("The card of %s does not say how far it can move.", unit.Label()))
		return
	}
	m := &r.Book.Measure
	if allowed := *unit.Move * m.PerCardUnit; *e.Distance > allowed {
		r.Report(Breach{
			Rule: MoveDistance, Doubt: r.actorDoubt(unit, e),
			Message:  fmt.Sprintf("%s can move %s; the report says %s.", unit.Label(), m.Length(allowed), number(*e.Distance)),
			Expected: "at most " + m.Length(allowed), Reported: m.Length(*e.Distance),
		})
	}
}
