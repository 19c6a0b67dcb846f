package schedule

import (
	"errors"
	"time"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/txn"
)

// Resume has a league that had closed run again. The caller sets its job.
func Resume(e *txn.Edit) (err error) {
	defer fault.Step(&err, "set the league running again")
	if e.League.ClosedAt == nil {
		return nil
	}
	e.League.ClosedAt, e.League.EndedByStaff = nil, false
	if err := e.Model(e.League).Select("ended_by_staff").Updates(e.League).Error; err != nil {
		return err
	}
	if err := erased.Drop(e); err != nil {
		return err
	}
	return outbox.PlanDigest(e.Tx, e.League)
}

// Restart moves the rounds that are still to be paired on by whole round lengths, until the first of them has
// at least half its time ahead. It is for a league that runs again after a pause, and updates rounds in place.
func Restart(e *txn.Edit, rounds []model.Round) (err error) {
	defer fault.Step(&err, "move the rounds past the pause")
	next := e.League.CurrentRound
	c, err := calendarOf(e.League)
	if err != nil || c.start == nil {
		return err
	}
	if late := c.slotAt(rounds[next].AnchorAt, e.Now.Add(c.length.Nominal()/2)) - rounds[next].Slot; late > 0 {
		c.delay(rounds[next:], 0, late)
	}
	return store(e, rounds[next:])
}

// SecondChance returns the deadline that a reopened round gets unless staff choose one: the
// first that falls at the round's usual time and leaves at least half a round length to play.
func SecondChance(s *txn.Scope, round *model.Round) (time.Time, error) {
	c, err := calendarOf(s.League)
	if err != nil {
		return time.Time{}, err
	}
	anchor, _ := c.after(round)
	return c.instant(anchor, c.slotAt(anchor, s.Now.Add(c.length.Nominal()/2))+1), nil
}

// Reopen opens the current round again, until closesAt. Without that, a round that was
// closed early gets its deadline back, and one that has no deadline stays open until staff close it.
func Reopen(e *txn.Edit, closesAt *time.Time) (err error) {
	defer fault.Step(&err, "reopen the round")
	if err := Resume(e); err != nil {
		return err
	}
	rounds, err := Rounds(e.Scope)
	if err != nil {
		return err
	}
	round := &rounds[e.League.CurrentRound-1]
	switch {
	case round.ClosesAt == nil && round.Number == len(rounds):
		err = markHeld(e, round)
	case round.ClosesAt == nil:
	case closesAt != nil && !closesAt.Equal(*round.ClosesAt):
		return Move(e, round.Number, *closesAt)
	}
	if err != nil {
		return err
	}
	return errors.Join(Announce(e, round.Number, "Round %d is open again.", round.Number), Proceed(e, rounds))
}
