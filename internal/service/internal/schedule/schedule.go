// Package schedule keeps a league's rounds on its store's clock, and keeps one
// job waiting for the next thing that the schedule must do.
package schedule

import (
	"fmt"
	"time"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// JobKind is the job that opens a league's next round, or closes its last.
const JobKind = "advance_league"

// Rounds returns every round of the league, in order.
func Rounds(s *txn.Scope) (rounds []model.Round, err error) {
	err = s.InLeague().Where("NOT shelved").Order("number").Find(&rounds).Error
	return rounds, err
}

// NextStep returns when the schedule next has something to do, or nil if it never will or waits for staff.
func NextStep(l *model.League, rounds []model.Round) *time.Time {
	switch {
	case l.ClosedAt != nil || l.ArchivedAt != nil:
		return nil
	case l.CurrentRound >= len(rounds):
		return rounds[len(rounds)-1].ClosesAt
	case rounds[l.CurrentRound].Waits():
		return nil
	}
	return rounds[l.CurrentRound].OpensAt
}

// Arm sets the league's job for its next step.
func Arm(e *txn.Edit, rounds []model.Round) (err error) {
	defer fault.Step(&err, "schedule the next step")
	if err := endWait(e, rounds); err != nil {
		return err
	}
	next := NextStep(e.League, rounds)
	if next == nil {
		return jobs.Cancel(e.Tx, JobKind, e.League.ID)
	}
	return jobs.Put(e.Tx, jobs.Job{Kind: JobKind, SubjectID: e.League.ID, DueAt: *next})
}

// Release lets a schedule go on that has waited for staff since a long gap.
func Release(e *txn.Edit) error {
	released, err := jobs.Release(e.Tx, e.League.ID)
	if released {
		e.Audit(audit.LeagueWorkResumed, e.League.ID, "after a gap")
	}
	return err
}

// Proceed sets the league's jobs after a change to its rounds. If the last round is paired and has no deadline it
// closes the league instead, unless that round is open play, where games can still be started, or staff have reopened it.
func Proceed(e *txn.Edit, rounds []model.Round) error {
	if current := e.League.CurrentRound; current > 0 {
		if err := WatchRound(e, &rounds[current-1]); err != nil {
			return err
		}
	}
	last := rounds[len(rounds)-1]
	if e.League.ClosedAt == nil && last.PairedAt != nil && last.ClosesAt == nil && last.HeldAt == nil && !e.League.Settings.OpenPlay(last.Number) {
		return end(e) // The round is still being played, so History does not call it closed.
	}
	return Arm(e, rounds)
}

// Wake sets the league's job again if the next round is part of a bracket,
// since that round may have been waiting for a result.
func Wake(e *txn.Edit) error {
	if l := e.League; !l.Settings.Scheduled() || !l.Settings.Stage(l.CurrentRound+1).WaitsForResults {
		return nil
	}
	rounds, err := Rounds(e.Scope)
	if err != nil {
		return err
	}
	return Arm(e, rounds)
}

// Announce tells the league's players of a change to its rounds. The text must name nobody.
func Announce(e *txn.Edit, round int, format string, args ...any) error {
	const stillNews = 24 * time.Hour
	return outbox.Queue(e.Tx, e.League, outbox.Notice{
		Topic: view.TopicDeadline, Round: round, Text: fmt.Sprintf(format, args...), StaleAt: new(e.Now.Add(stillNews)),
	})
}

// Close makes the current round the last and ends it, after which the league finishes with its last result.
func Close(e *txn.Edit) error {
	e.Audit(audit.LeagueClosed, e.League.ID, "")
	return end(e)
}

func end(e *txn.Edit) error {
	e.League.ClosedAt = &e.Now
	return jobs.Cancel(e.Tx, JobKind, e.League.ID)
}
