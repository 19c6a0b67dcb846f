package schedule

import (
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
)

// RoundWaiting is the kind of the alert that [Hold] raises.
const RoundWaiting = "round_waiting"

// Hold leaves the next round for staff to pair if its time has come, since the schedule would otherwise
// pair it at once. It updates rounds in place, and sets the league's job.
func Hold(e *txn.Edit, rounds []model.Round) (err error) {
	defer fault.Step(&err, "hold the next round")
	if due := e.League.CurrentRound; due < e.League.LastRound() && rounds[due].OpensAt != nil && !rounds[due].OpensAt.After(e.Now) {
		if err := markHeld(e, &rounds[due]); err != nil {
			return err
		}
		e.Alert(RoundWaiting, "Round %d waits for you. Pair it when you are ready, and the schedule goes on from there.", due+1)
	}
	return Arm(e, rounds)
}

func markHeld(e *txn.Edit, round *model.Round) error {
	round.HeldAt = &e.Now
	return e.Model(round).Select("held_at").Updates(round).Error
}

// endWait withdraws the alert of a held round that has since been given a later opening.
func endWait(e *txn.Edit, rounds []model.Round) error {
	if next := e.League.CurrentRound; next < len(rounds) && rounds[next].HeldAt != nil && !rounds[next].Waits() {
		return e.Withdraw(RoundWaiting)
	}
	return nil
}
