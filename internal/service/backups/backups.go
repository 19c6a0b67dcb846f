// Package backups holds the use cases by which the server's owner looks after
// its database. They are for nobody else, because a backup holds every store.
package backups

import (
	"context"
	"time"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/backup"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/league/view"
)

// MediaType is that of a downloaded backup.
const MediaType = "application/vnd.sqlite3"

// Service runs the use cases of backups.
type Service struct {
	db     *database.DB
	keeper *backup.Keeper
}

// New returns the use cases of backups.
func New(db *database.DB, keeper *backup.Keeper) *Service { return &Service{db: db, keeper: keeper} }

// Status returns the schedule, the backups that it has taken, and why the last failed if it did.
func (s *Service) Status(ctx context.Context, actor auth.Actor) (view.Backups, error) {
	if err := s.requireOwner(ctx, actor); err != nil {
		return view.Backups{}, err
	}
	policy := s.keeper.Policy()
	status := view.Backups{
		Database: "postgres", EverySeconds: int64(policy.Every / time.Second), Keep: policy.Keep, Folder: policy.Folder, Copies: []view.Backup{},
	}
	if _, isSQLite := s.db.File(); isSQLite {
		status.Database, status.SameDisk = "sqlite", s.keeper.SameDisk()
	}
	for _, c := range s.keeper.Copies() {
		status.Copies = append(status.Copies, view.Backup{Name: c.Name, TakenAt: c.TakenAt, Bytes: c.Size})
	}
	if failure := s.keeper.Failure(); failure != nil {
		status.Failure = &view.BackupFailure{At: failure.At, Reason: failure.Err.Error()}
	}
	return status, nil
}

// Failing reports whether the caller is the owner and the last scheduled backup
// failed. While all is well it makes no query.
func (s *Service) Failing(ctx context.Context, actor auth.Actor) (bool, error) {
	if s.keeper.Failure() == nil || actor.Account == "" {
		return false, nil
	}
	err := s.requireOwner(ctx, actor)
	if fault.Is(err, "forbidden") {
		return false, nil
	}
	return err == nil, err
}

// Download returns a checked copy of the database as it is now.
func (s *Service) Download(ctx context.Context, actor auth.Actor) (view.Stream, error) {
	if err := s.requireOwner(ctx, actor); err != nil {
		return view.Stream{}, err
	}
	file, isSQLite := s.db.File()
	if !isSQLite {
		return view.Stream{}, fault.Conflict("not_sqlite", "This server's database is PostgreSQL. Back it up with pg_dump.")
	}
	snapshot, err := file.Snapshot(ctx)
	if err != nil {
		return view.Stream{}, err
	}
	return view.Stream{Name: file.BackupName(database.Stamp(s.db.Now())), MediaType: MediaType, Size: snapshot.Size, Content: snapshot}, nil
}

func (s *Service) requireOwner(ctx context.Context, actor auth.Actor) error {
	return s.db.Peek(ctx, func(tx *database.Tx) error {
		account, err := access.Account(tx, actor)
		if err == nil && !account.IsOwner {
			return fault.Forbidden("Backups hold every store, so they are for the server's owner alone.")
		}
		return err
	})
}
