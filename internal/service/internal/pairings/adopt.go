package pairings

import (
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
)

// Adopt moves a league on to the last of some rounds that were paired elsewhere,
// once their games are stored. The caller audits the change.
func Adopt(e *txn.Edit, last int) (err error) {
	defer fault.Step(&err, "adopt the imported rounds")
	l := e.League
	if last <= l.CurrentRound {
		return schedule.WatchNow(e)
	}
	file, err := query.File(e.Scope)
	if err != nil {
		return err
	}
	rounds, err := schedule.Fit(e, schedule.LengthOf(file))
	if err != nil {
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
