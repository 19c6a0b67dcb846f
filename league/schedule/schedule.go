// Package schedule holds the work that a league does by itself: opening and
// pairing each round when its time comes, and closing the last.
package schedule

import (
	"context"
	"time"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/jobs"
	"github.com/muster/muster/league/internal/draw"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/timetable"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

// Service runs the scheduled work of leagues.
type Service struct {
	db *database.DB
}

// New returns the scheduled work of leagues.
func New(db *database.DB) *Service { return &Service{db: db} }

// Handlers returns the handlers of this package's jobs, by kind.
func (s *Service) Handlers() map[string]jobs.Handler {
	return map[string]jobs.Handler{timetable.JobKind: s.advance}
}

// advance takes the league's next step if it is due, and sets the job for the one
// after. It goes by the league's rows alone, so running it twice does no harm.
func (s *Service) advance(ctx context.Context, job jobs.Job) error {
	draft, err := txn.View(ctx, s.db, auth.System(), job.SubjectID, func(scope *txn.Scope) (draw.Draft, error) {
		if scope.League.CurrentRound == scope.League.Settings.Rounds {
			return draw.Draft{}, nil
		}
		return draw.Prepare(scope)
	})
	if err != nil && !fault.Is(err, draw.TooFewPlayers) {
		return err
	}
	_, err = txn.Change(ctx, s.db, auth.System(), job.SubjectID, func(e *txn.Edit) (view.Done, error) {
		return view.Done{}, step(e, job, draft)
	})
	return err
}

func step(e *txn.Edit, job jobs.Job, draft draw.Draft) error {
	rounds, err := timetable.Rounds(e.Scope)
	if err != nil {
		return err
	}
	switch due := timetable.NextStep(e.League, rounds); {
	case due == nil || due.After(e.Now):
		return timetable.Arm(e, rounds)
	case e.League.CurrentRound == len(rounds):
		return timetable.Close(e)
	}
	if job.Payload == waitingForPlayers {
		joining, err := stillJoining(e)
		if err != nil {
			return err
		}
		if joining {
			return waitForPlayers(e, job)
		}
	}
	err = draw.Commit(e, draft)
	if fault.Is(err, draw.TooFewPlayers) {
		return waitForPlayers(e, job)
	}
	return err
}

// waitingForPlayers is the payload of a job that has found too few players.
const waitingForPlayers = "waiting for players"

// quietSpell is how long after the last player was added a late round is paired.
// Pairing on the second player would leave out all whom the organiser adds next.
func quietSpell(l *model.League) time.Duration {
	return min(10*time.Minute, l.Settings.RoundLength.Nominal()/4)
}

func stillJoining(e *txn.Edit) (bool, error) {
	return model.Exists(e.InLeague().Model(&model.Player{}).Where("created_at > ?", e.Now.Add(-quietSpell(e.League))))
}

func waitForPlayers(e *txn.Edit, job jobs.Job) error {
	if job.Payload != waitingForPlayers {
		e.Alert(draw.TooFewPlayers,
			"Round %d was due, but the league has fewer than %d players. It will be paired shortly after you finish adding them, or you can pair it yourself.",
			e.League.CurrentRound+1, draw.MinPlayers)
	}
	job.Payload, job.DueAt = waitingForPlayers, e.Now.Add(quietSpell(e.League))
	return jobs.Put(e.Tx, job)
}
