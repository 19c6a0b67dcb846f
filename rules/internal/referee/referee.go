package referee

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/limit"
)

// Referee judges one log.
type Referee struct {
	Book   *Rulebook
	Log    *battle.Log
	Roster *army.Roster

	budget   *limit.Budget
	readings []Reading
	records  []record // by unit index
	// worded is the doubt that an effect in words, on no unit, casts on them all.
	worded string
	rounds int
	attack attack // reused, so that judging an attack allocates nothing

	event     int  // the index of the event being judged, or noEvent
	abandoned bool // after a final breach at this event
	errors    int
	out       battle.Verification
}

const noEvent = -1

// Verify judges a log under a rulebook, within a budget.
func Verify(book *Rulebook, log *battle.Log, budget *limit.Budget) (battle.Verification, *battle.InputError) {
	r, err := newReferee(book, log, budget)
	if err != nil {
		return battle.Verification{}, err
	}
	checkOwnRules := book.Start(r)
	for r.event = range log.Events {
		e := &log.Events[r.event]
		r.abandoned = false
		r.checkRolls(e)
		checkOwnRules(e)
		if !r.abandoned {
			r.checkEvent(e)
		}
		if budget.Exhausted() {
			return battle.Verification{}, &battle.InputError{
				Path:    fmt.Sprintf("events[%d]", r.event),
				Message: "the log takes too much work to check by this point; state more of its rolls, or shorten it",
			}
		}
	}
	r.event = noEvent
	r.checkResult()
	return r.verdict(), nil
}

func newReferee(book *Rulebook, log *battle.Log, budget *limit.Budget) (*Referee, *battle.InputError) {
	if err := book.CheckOptions(&log.Options); err != nil {
		return nil, err
	}
	if n := len(log.Sides); n < book.MinSides || n > book.MaxSides {
		return nil, &battle.InputError{
			Path:    "sides",
			Message: fmt.Sprintf("%s is played by %s sides, and the log has %d", book.Name, run(book.MinSides, book.MaxSides), n),
		}
	}
	roster, err := army.Read(log)
	if err != nil {
		return nil, err
	}
	r := &Referee{
		Book: book, Log: log, Roster: roster,
		budget: budget, readings: book.Readings(log.Options), records: make([]record, len(roster.Units)), event: noEvent,
		out: battle.Verification{Findings: []battle.Finding{}, Unchecked: []battle.Unchecked{}},
	}
	r.attack.Referee = r
	return r, nil
}

func (r *Referee) checkEvent(e *battle.Event) {
	switch e.Type {
	case battle.EventAttack:
		r.attack.judge(e)
	case battle.EventMove:
		r.checkMove(e)
	case battle.EventEffect:
		r.applyEffect(e)
	case battle.EventInitiative:
		r.rounds++
		for i := range r.records {
			r.records[i].flees = false
		}
	case battle.EventActivate:
		r.record(r.Roster.Unit(e.Unit).Squad()).flees = e.Flees
	case battle.EventOrder, battle.EventAction, battle.EventNote, battle.EventScore:
	}
}

func (r *Referee) verdict() battle.Verification {
	switch {
	case r.errors > 0:
		r.out.Verdict = battle.Contradicted
	case len(r.out.Findings)+len(r.out.Unchecked) > 0:
		r.out.Verdict = battle.Plausible
	default:
		r.out.Verdict = battle.Verified
	}
	return r.out
}
