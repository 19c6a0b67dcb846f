package deadlines

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Handlers returns the handlers of this package's jobs, by kind.
func (s *Service) Handlers() map[string]jobs.Handler {
	return map[string]jobs.Handler{schedule.WatchJobKind: s.look}
}

// look sends the reminders and settles the games that are due in a league, and schedules its own
// next run. It depends only on the league's rows, so running it twice does no harm.
func (s *Service) look(ctx context.Context, job jobs.Job) error {
	_, err := txn.Change(ctx, s.db, auth.System(), job.SubjectID, func(e *txn.Edit) (view.Done, error) {
		w := &sweep{Edit: e}
		if err := w.run(); err != nil {
			return view.Done{}, err
		}
		if len(w.looks) == 0 {
			return view.Done{}, jobs.Cancel(e.Tx, job.Kind, job.SubjectID)
		}
		job.DueAt = slices.MinFunc(w.looks, time.Time.Compare)
		return view.Done{}, jobs.Put(e.Tx, job)
	})
	return err
}

// sweep is the state of one run of the job that checks a league's unsettled games.
type sweep struct {
	*txn.Edit
	// unplayed are the matches whose players are now to be reminded.
	unplayed []*unsettled
	// looks are the times at which the job needs to run again.
	looks []time.Time
}

func (w *sweep) run() error {
	if w.League.CurrentRound == 0 || w.League.ArchivedAt != nil {
		return nil
	}
	rounds, err := schedule.Rounds(w.Scope)
	if err != nil {
		return err
	}
	var rows []model.Match
	if err := w.InLeague().Where("status IN ?", []matches.Status{matches.Open, matches.Reported}).Where(model.StandsAlone).Order("seq").Find(&rows).Error; err != nil {
		return err
	}
	list, err := describe(w.Scope, rows, rounds)
	if err != nil {
		return err
	}
	for i := range list {
		if err := w.tend(&list[i]); err != nil {
			return err
		}
	}
	current := &rounds[w.League.CurrentRound-1]
	// Games may yet be added to it.
	if at, ok := schedule.NextLook(w.League, current, w.Now); ok {
		w.looks = append(w.looks, at)
	}
	if err := pardon(w.Edit); err != nil {
		return err
	}
	return w.remind(current)
}

// tend handles one unsettled match: it settles the match if its time has run
// out, and otherwise notes any reminder and when to check again.
func (w *sweep) tend(u *unsettled) error {
	changed := u.serve(w.Now)
	if u.due != nil && u.watch.Served >= u.respite {
		return w.settle(u.ID)
	}
	if u.due != nil {
		w.looks = append(w.looks, u.nextLook())
	}
	if u.Status == matches.Open && !u.deserted && w.timeToRemind(u.round, u.deadline, u.watch.RemindedFor) {
		w.unplayed = append(w.unplayed, u)
		u.watch.RemindedFor, changed = u.deadline, true
	}
	if !changed {
		return nil
	}
	return w.Clauses(clause.OnConflict{UpdateAll: true}).Create(&u.watch).Error
}

// settle confirms a match's unopposed report, or rules on it if it has none.
func (w *sweep) settle(matchID string) error {
	g, err := matchstore.Load(w.Scope, matchID)
	if err != nil {
		return err
	}
	if err := w.Delete(&model.Watch{MatchID: matchID}).Error; err != nil {
		return err
	}
	if g.Row.Status == matches.Open {
		return ruleByDefault(w.Edit, g)
	}
	// Standing reports agree, so one with a log says the most.
	standing := g.State.Standing()
	fullest := standing[max(0, slices.IndexFunc(standing, func(r matches.Report) bool { return r.Logged }))]
	return g.Confirm(w.Edit, matches.Staff, fullest.ID)
}
