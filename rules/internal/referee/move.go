package referee

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// Pace is how far one move can go, in the log's unit.
type Pace struct {
	Length float64
	// Bonus is further distance that all of an activation's moves share.
	Bonus float64
	// Skill names one that changed the pace, and Grade says how sure that is.
	Skill string
	Grade Grade
}

// MoveLimit is the furthest that a move can go now. It reports false if the
// card does not say.
func (r *Referee) MoveLimit(e *battle.Event) (limit float64, known bool) {
	pace, known := r.pace(r.Roster.Unit(e.Unit), e)
	return pace.Length + pace.Bonus, known
}

func (r *Referee) pace(unit *army.Unit, e *battle.Event) (_ Pace, known bool) {
	move := unit.Move
	if move == nil {
		move = unit.Squad().Move
	}
	if move == nil {
		return Pace{}, false
	}
	points := *move
	if r.Replaying() && r.Survivors(unit).Least == 0 {
		for _, member := range unit.Group { // any of which may be all that is left
			if member.Move != nil {
				points = max(points, *member.Move)
			}
		}
	}
	if r.Book.Pace == nil {
		return Pace{Length: points * r.Book.Measure.PerCardUnit}, true
	}
	pace := r.Book.Pace(unit, points, e)
	if r.Active.Unit == unit.Squad() {
		pace.Bonus = max(pace.Bonus-r.Active.bonusMoved, 0)
	}
	return pace, true
}

// roundingError forgives the sums of decimal distances.
const roundingError = 1e-9

func (r *Referee) checkMove(e *battle.Event) {
	unit := r.Roster.Unit(e.Unit)
	if r.Flees(unit) {
		return // no source says how far a unit flees
	}
	if e.Distance == nil {
		r.Skip(MoveDistance, fmt.Sprintf("The log does not say how far %s moved.", unit.Label()))
		return
	}
	pace, known := r.pace(unit, e)
	if !known {
		r.Skip(MoveDistance, fmt.Sprintf("The card of %s does not say how far it can move.", unit.Label()))
		return
	}
	m, allowed := &r.Book.Measure, pace.Length+pace.Bonus
	if *e.Distance <= allowed+roundingError {
		if r.Active.Unit == unit.Squad() {
			r.Active.bonusMoved += max(*e.Distance-pace.Length, 0)
		}
		return
	}
	source := "the report says"
	if r.table != nil && r.table.remark != "" {
		source = "it went at least"
	}
	b := Breach{
		Rule: MoveDistance, Grade: pace.Grade, Doubt: r.actorDoubt(unit, e),
		Message:  fmt.Sprintf("%s can move %s; %s %s.", unit.Label(), m.Length(allowed), source, number(*e.Distance)),
		Expected: "at most " + m.Length(allowed), Reported: m.Length(*e.Distance),
	}
	if pace.Skill != "" {
		b.Message += " That allows for " + pace.Skill + "."
	}
	r.Report(b)
}
