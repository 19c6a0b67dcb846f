package pairings

import (
	"cmp"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
)

// Adopt moves a league on to the last of some rounds that were paired elsewhere,
// and fits it to their length. store puts their games in, once the rounds exist. The caller audits the change.
func Adopt(e *txn.Edit, last int, length schedule.Length, store func() error) (err error) {
	defer fault.Step(&err, "adopt the imported rounds")
	l := e.League
	if last <= l.CurrentRound {
		return cmp.Or(store(), schedule.WatchNow(e))
	}
	rounds, err := schedule.Fit(e, length)
	if err != nil {
		return err
	}
	if err := store(); err != nil {
		return err
	}
	if err := schedule.Backdate(e, rounds, last); err != nil {
		return err
	}
	for l.CurrentRound < last {
		round := &rounds[l.CurrentRound]
		l.CurrentRound = round.Number
		if err := markPaired(e, round, []string{"Imported from a spreadsheet."}); err != nil {
			return err
		}
		if err := lapseAwards(e, round.Number); err != nil {
			return err
		}
	}
	if err := Unblock(e); err != nil {
		return err
	}
	if err := schedule.WatchNow(e); err != nil {
		return err
	}
	return schedule.Proceed(e, rounds)
}
