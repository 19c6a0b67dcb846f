package schedule

import (
	"errors"
	"fmt"
	"time"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// MaxYearsAhead bounds a deadline that staff set, which catches a mistyped year.
const MaxYearsAhead = 2

// Skip keeps a round open for more round lengths, and moves every later round with it.
func Skip(e *txn.Edit, number, lengths int) error {
	return reschedule(e, number, "lengths", func(c calendar, rounds []model.Round) {
		c.delay(rounds, number, int64(lengths))
	})
}

// Move gives a round a new deadline. Later rounds follow from it, and keep their holidays.
// Earlier ones make room for it.
func Move(e *txn.Edit, number int, closesAt time.Time) (err error) {
	defer fault.Step(&err, "move the deadline")
	anchor := database.Instant(closesAt)
	return reschedule(e, number, "closes_at", func(c calendar, rounds []model.Round) {
		var slot int64
		for i := number; i < len(rounds); i++ {
			rounds[i].AnchorAt, rounds[i].Slot = &anchor, slot
			slot += c.lengths(&rounds[i])
		}
		c.chain(rounds, number, c.instant(&anchor, slot))
	})
}

// requireDated refuses a round that has no deadline.
func requireDated(l *model.League, number int) error {
	switch {
	case number < 1 || number > l.LastRound():
		return fault.NotFound("round")
	case !l.Settings.Scheduled():
		return fault.Conflict("no_schedule", "This league has no schedule, so its rounds have no deadlines to move.")
	}
	return nil
}

// reschedule stores what change does to the rounds. It blames field for an impossible deadline.
func reschedule(e *txn.Edit, number int, field string, change func(calendar, []model.Round)) error {
	if err := requireDated(e.League, number); err != nil {
		return err
	}
	c, err := calendarOf(e.League)
	if err != nil {
		return err
	}
	rounds, err := Rounds(e.Scope)
	if err != nil {
		return err
	}
	round := &rounds[number-1]
	before := *round.ClosesAt
	// A round runs until its deadline, even if the next has been paired early.
	if l := e.League; (number < l.CurrentRound && !before.After(e.Now)) || (l.ClosedAt != nil && !l.ClosedAt.After(e.Now)) {
		return fault.Conflict("round_over", "Round %d is over. Reopen it, or give a single game an extension.", number)
	}
	change(c, rounds)
	switch closes := *round.ClosesAt; {
	case closes.Equal(before) && e.League.ClosedAt == nil:
		return nil
	case !closes.After(e.Now):
		return fault.Invalid(field, "The new deadline must be in the future.")
	case closes.After(before.AddDate(MaxYearsAhead, 0, 0)) && closes.After(e.Now.AddDate(MaxYearsAhead, 0, 0)):
		return fault.Invalid(field, "A deadline can move by at most %d years.", MaxYearsAhead)
	}
	if round.PairedAt != nil || c.openSooner(e, rounds[:number]) {
		if err := bringForward(e, rounds[:min(number, e.League.CurrentRound)]); err != nil {
			return err
		}
	}
	if err := errors.Join(store(e, rounds), Release(e)); err != nil {
		return err
	}
	e.Audit(audit.LeagueRescheduled, e.League.ID, fmt.Sprintf("Round %d now closes on %s, not %s", number, audit.Time(*round.ClosesAt, c.zone), audit.Time(before, c.zone)))
	if err := outbox.Queue(e.Tx, e.League, outbox.Notice{Topic: view.TopicDeadline, Round: number}); err != nil {
		return err
	}
	if err := WatchNow(e); err != nil {
		return err
	}
	return Arm(e, rounds)
}

// openSooner makes the rounds that are still to be paired fit the new deadline of the last of them.
// One that would open too late gets a round length or, if that is less, an equal share of the time
// that is left. It reports whether the deadline of a round that has been paired has moved too.
func (c calendar) openSooner(e *txn.Edit, rounds []model.Round) bool {
	first := max(e.League.CurrentRound-1, 0)
	share := rounds[len(rounds)-1].ClosesAt.Sub(e.Now) / time.Duration(len(rounds)-first)
	for i := len(rounds) - 1; i >= e.League.CurrentRound; i-- {
		round := &rounds[i]
		if round.OpensAt.Before(*round.ClosesAt) {
			return false
		}
		opens := c.instant(round.ClosesAt, -1)
		if earliest := database.Instant(e.Now.Add(share * time.Duration(i-first))); opens.Before(earliest) {
			opens = earliest
		}
		round.AnchorAt, round.Slot, round.OpensAt = &opens, 0, &opens
		if i == 0 {
			e.League.Settings.StartsAt = &opens
			return false
		}
		rounds[i-1].ClosesAt = &opens
	}
	return true
}

// bringForward makes the rounds that have been paired fit the new deadline of the last of them.
// Their dates lie ahead if they were paired early, or by a clock that was wrong, which may also
// have closed the league.
func bringForward(e *txn.Edit, paired []model.Round) error {
	deadline := *paired[len(paired)-1].ClosesAt
	for i := range paired {
		round := &paired[i]
		if round.ClosesAt.After(deadline) {
			round.ClosesAt = &deadline
		}
		if !round.OpensAt.Before(*round.ClosesAt) {
			round.OpensAt = &e.Now
		}
	}
	e.League.ClosedAt = nil
	if err := e.Withdraw(scheduleMoved); err != nil {
		return err
	}
	return e.InLeague().Model(&model.Round{}).Where("paired_at > ?", e.Now).Update("paired_at", e.Now).Error
}
