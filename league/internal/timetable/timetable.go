// Package timetable keeps a league's rounds on its store's clock, and keeps one
// job waiting for the next thing that the schedule must do.
package timetable

import (
	"time"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/jobs"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/txn"
)

// JobKind is the job that opens a league's next round, or closes its last.
const JobKind = "advance_league"

// Rounds returns every round of the league, in order.
func Rounds(s *txn.Scope) (rounds []model.Round, err error) {
	err = s.InLeague().Order("number").Find(&rounds).Error
	return rounds, err
}

// Plan lays out the rounds of a league in which none has been paired.
func Plan(e *txn.Edit) error {
	zone, err := e.League.Zone()
	if err != nil {
		return err
	}
	if err := e.InLeague().Delete(&model.Round{}).Error; err != nil {
		return err
	}
	rounds := make([]model.Round, e.League.Settings.Rounds)
	for i := range rounds {
		rounds[i] = model.Round{LeagueID: e.League.ID, Number: i + 1, Notes: []string{}}
		place(&rounds[i], int64(i), e.League, zone)
	}
	if err := model.Insert(e.DB, rounds); err != nil {
		return err
	}
	return Arm(e, rounds)
}

// NextStep returns when the schedule next has something to do, or nil if it never will.
func NextStep(l *model.League, rounds []model.Round) *time.Time {
	switch {
	case l.ClosedAt != nil:
		return nil
	case l.CurrentRound < len(rounds):
		return rounds[l.CurrentRound].OpensAt
	}
	return rounds[len(rounds)-1].ClosesAt
}

// Arm sets the league's job for its next step.
func Arm(e *txn.Edit, rounds []model.Round) error {
	next := NextStep(e.League, rounds)
	if next == nil {
		return jobs.Cancel(e.Tx, JobKind, e.League.ID)
	}
	return jobs.Put(e.Tx, jobs.Job{Kind: JobKind, SubjectID: e.League.ID, DueAt: *next})
}

// Close ends the last round, after which the league finishes with its last result.
func Close(e *txn.Edit) error {
	e.League.ClosedAt = &e.Now
	e.Audit("league.closed", e.League.ID, "")
	return jobs.Cancel(e.Tx, JobKind, e.League.ID)
}

// place puts a round that many round lengths after the league's start.
func place(round *model.Round, slot int64, l *model.League, zone *time.Location) {
	round.Slot = slot
	if l.Settings.StartsAt != nil {
		round.OpensAt, round.ClosesAt = new(instant(l, slot, zone)), new(instant(l, slot+1, zone))
	}
}

func instant(l *model.League, slot int64, zone *time.Location) time.Time {
	return database.Instant(l.Settings.RoundLength.After(*l.Settings.StartsAt, slot, zone))
}
