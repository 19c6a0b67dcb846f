package backups

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Eraser is the use case that erases a person.
type Eraser func(ctx context.Context, actor auth.Actor, personID string) (view.Done, error)

// What staff are told after a restore.
const (
	carriedAlert = "Muster was restored from a backup, so results and changes since then are lost. " +
		"Staff, passwords, private links, webhooks, erasures and removed stories and photos are as they were just before the restore."
	checkAlert = "Muster was restored from a backup, and could not read what had changed since. In all of the store's leagues, " +
		"check for staff and volunteers who had been removed, links, passwords and tokens that had been replaced, " +
		"people who had been erased, and stories and photos that had been removed: they are back."
)

var errUnrelated = errors.New("it is not a later state of the restored database")

// AfterRestore does nothing unless the database has just come from a backup. Then it
// carries the removals over from the one that was replaced, or else has staff check.
func (s *Service) AfterRestore(ctx context.Context, log *slog.Logger, erase Eraser) error {
	restored, err := s.db.Restored(ctx)
	if err != nil || restored == nil {
		return err
	}
	cause := errors.New("the database that was replaced is not known")
	if restored.Replaced != "" {
		cause = s.CarryOver(ctx, restored.Replaced, restored.At, erase)
	}
	if cause == nil || ctx.Err() != nil {
		return cause
	}
	log.WarnContext(ctx, "the database was restored, and removed staff, replaced links and erased people may be back", "cause", cause)
	return s.tellStaff(ctx, "restore_unchecked", checkAlert)
}

// CarryOver makes a restored database let in just those whom the replaced one did, and erases
// whom that had erased. Tokens that the operator has made since restoredAt stay.
func (s *Service) CarryOver(ctx context.Context, replaced string, restoredAt time.Time, erase Eraser) error {
	var erased []string
	err := s.db.WithOther(ctx, replaced, func(other *database.DB) error {
		return other.Read(ctx, func(from *database.Tx) error {
			return s.db.Write(ctx, func(to *database.Tx) (err error) {
				erased, err = carry(from, to, restoredAt)
				return err
			})
		})
	})
	if err != nil {
		return fmt.Errorf("read the database that was replaced: %w", err)
	}
	for _, personID := range erased {
		if _, err := erase(ctx, auth.System(), personID); err != nil {
			return fmt.Errorf("erase a person again: %w", err)
		}
	}
	return s.tellStaff(ctx, "restored", carriedAlert)
}

// tellStaff raises an alert in each store's newest league, which puts it in the store's queue once.
func (s *Service) tellStaff(ctx context.Context, kind, message string) error {
	err := s.db.Write(ctx, func(tx *database.Tx) error {
		var leagueIDs []string
		newest := tx.Model(&model.League{}).Select("MAX(seq)").Where("store_id NOT IN (?)", model.DraftIDs(tx.DB)).Group("store_id")
		if err := tx.Model(&model.League{}).Where("seq IN (?)", newest).Order("id").Pluck("id", &leagueIDs).Error; err != nil {
			return err
		}
		for _, id := range leagueIDs {
			_, err := txn.ChangeIn(tx, auth.System(), id, func(e *txn.Edit) (view.Done, error) {
				e.Alert(kind, "%s", message)
				// The note that a restore was carried over takes the place of a check that is still open.
				return view.Done{}, e.Withdraw("restore_unchecked")
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("tell staff of the restore: %w", err)
	}
	return s.db.ForgetRestore(ctx)
}
