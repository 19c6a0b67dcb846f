package leagues

import (
	"context"
	"errors"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// Close lets staff end the last round before its deadline, so that the league
// finishes as soon as every match is final.
func (s *Service) Close(ctx context.Context, actor auth.Actor, leagueID string) (view.League, error) {
	return s.change(ctx, actor, leagueID, func(e *txn.Edit) error {
		if last := e.League.LastRound(); e.League.CurrentRound < last {
			return fault.Conflict("rounds_remain", "The league cannot close before round %d has been paired. Finish it early instead.", last)
		}
		return finish(e)
	})
}

// Finish is Close for a league of any format that has rounds left. They are
// not played, but come back as they were if the current round is reopened.
func (s *Service) Finish(ctx context.Context, actor auth.Actor, leagueID string) (view.League, error) {
	return s.change(ctx, actor, leagueID, finish)
}

func finish(e *txn.Edit) error {
	switch l := e.League; {
	case l.CurrentRound == 0:
		return fault.Conflict("round_not_paired", "The league has not begun, so it cannot finish. Archive it or delete it instead.")
	case l.PlayEnded() || l.Status == league.Finished:
		return nil
	case l.CurrentRound < l.LastRound():
		err := errors.Join(pairings.Unblock(e), schedule.Announce(e, l.CurrentRound, "The league finishes early, with round %d.", l.CurrentRound))
		if err != nil {
			return err
		}
	}
	if err := errors.Join(sayWhatIsLeft(e), schedule.Close(e)); err != nil || e.League.PlayEnded() {
		return err
	}
	e.League.EndedByStaff = true
	return e.Model(e.League).Select("ended_by_staff").Updates(e.League).Error
}

// Archive lets the store's staff put a league away. It leaves the store's list and queue and its players'
// home pages, and Muster pairs, settles and sends nothing in it. It can still be read and copied.
func (s *Service) Archive(ctx context.Context, actor auth.Actor, leagueID string) (view.League, error) {
	return s.change(ctx, actor, leagueID, func(e *txn.Edit) error { return archive(e, true) })
}

// Unarchive lets the store's staff bring a league back. A round that fell due meanwhile waits for them to pair it.
func (s *Service) Unarchive(ctx context.Context, actor auth.Actor, leagueID string) (view.League, error) {
	return s.change(ctx, actor, leagueID, func(e *txn.Edit) error { return archive(e, false) })
}

func archive(e *txn.Edit, away bool) error {
	if err := e.Role.RequireStoreStaff(); err != nil || away == (e.League.ArchivedAt != nil) {
		return err
	}
	e.League.ArchivedAt = nil
	if away {
		e.League.ArchivedAt = &e.Now
	}
	if err := e.Model(e.League).Select("archived_at").Updates(e.League).Error; err != nil {
		return err
	}
	rounds, err := schedule.Rounds(e.Scope)
	if err := errors.Join(err, pairings.Unblock(e)); err != nil {
		return err
	}
	if away {
		e.Audit(audit.LeagueArchived, e.League.ID, "")
		return schedule.Arm(e, rounds)
	}
	e.Audit(audit.LeagueUnarchived, e.League.ID, "")
	if err := schedule.Hold(e, rounds); err != nil || e.League.Status != league.Running {
		return err
	}
	return errors.Join(schedule.WatchNow(e), outbox.PlanDigest(e.Tx, e.League))
}
