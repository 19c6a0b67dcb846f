package schedule

import (
	"errors"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// Length is how many rounds a league has before any cut, and how many the cut adds.
type Length struct{ Rounds, CutRounds int }

// LengthOf returns the length that a league's format and field give it.
func LengthOf(file *league.File) Length {
	if file.Format.Stage().Bracket {
		return Length{Rounds: max(1, file.TotalRounds())}
	}
	regular := file.RegularRounds()
	return Length{Rounds: max(1, regular), CutRounds: max(0, file.TotalRounds()-regular)}
}

// Extend returns rounds with more after them, each one round length after the last, up to total.
func Extend(l *model.League, rounds []model.Round, total int) ([]model.Round, error) {
	c, err := calendarOf(l)
	if err != nil {
		return nil, err
	}
	for len(rounds) < total {
		round := model.Round{LeagueID: l.ID, Number: len(rounds) + 1, Notes: []string{}}
		if len(rounds) > 0 {
			round.AnchorAt, round.Slot = c.after(&rounds[len(rounds)-1])
		}
		c.place(&round)
		rounds = append(rounds, round)
	}
	return rounds, nil
}

// Plan lays out the rounds of a league in which none has been paired. What the
// field decides, [Fit] adds when round 1 is.
func Plan(e *txn.Edit) (err error) {
	defer fault.Step(&err, "plan the rounds")
	rounds, err := Extend(e.League, nil, e.League.PlannedRounds())
	if err != nil {
		return err
	}
	if err := dropAfter(e, len(rounds)); err != nil {
		return err
	}
	// Rows are kept where they can be, since a bye may already have been awarded in one.
	moved := clause.OnConflict{
		Columns:   []clause.Column{{Name: "league_id"}, {Name: "number"}},
		DoUpdates: clause.AssignmentColumns([]string{"slot", "anchor_at", "opens_at", "closes_at", "shelved"}),
	}
	if err := model.Insert(e.Clauses(moved), rounds); err != nil {
		return err
	}
	// Only the stored rows know whether a round is held.
	if rounds, err = Rounds(e.Scope); err != nil {
		return err
	}
	return Arm(e, rounds)
}

// Fit adds or removes rounds at the league's end to give it a length, and returns them all.
// The others keep their dates, and so their holidays. A round that was removed comes back with its own.
func Fit(e *txn.Edit, length Length) (_ []model.Round, err error) {
	defer fault.Step(&err, "fit the rounds to the league")
	before := e.League.Settings.Rounds
	e.League.Settings.Weeks = e.League.Settings.WeeksFor(length.Rounds)
	e.League.Settings.Rounds, e.League.CutRounds = length.Rounds, length.CutRounds
	total := e.League.PlannedRounds()
	var stored []model.Round
	if err := errors.Join(FitPlans(e, before), e.InLeague().Order("number").Find(&stored).Error); err != nil {
		return nil, err
	}
	if len(stored) > total && !stored[total].Shelved {
		if err := shelveAfter(e, total); err != nil {
			return nil, err
		}
	}
	stored = stored[:min(len(stored), total)]
	if err := unshelve(e, stored); err != nil {
		return nil, err
	}
	rounds, err := Extend(e.League, stored, total)
	if err != nil {
		return nil, err
	}
	return rounds, model.Insert(e.DB, rounds[len(stored):])
}

// dropAfter deletes the later rounds.
func dropAfter(e *txn.Edit, last int) error {
	if err := emptyAfter(e, last); err != nil {
		return err
	}
	return e.InLeague().Where("number > ?", last).Delete(&model.Round{}).Error
}
