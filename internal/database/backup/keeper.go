// Package backup takes a SQLite database's scheduled backups, and thins them out.
//
// Its only record is the folder: a backup is due when the newest there is old
// enough. So a computer that was off catches up as it starts, and the schedule
// does not depend on the database that it protects.
package backup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/muster/muster/internal/database"
)

const (
	lookEvery  = time.Minute
	retryAfter = 5 * time.Minute
)

// Policy is when backups are taken, where they go, and which stay.
type Policy struct {
	// Every is the time between backups. Zero takes none.
	Every time.Duration
	// Folder is beside the database if empty.
	Folder string
	// Keep is how many days, and how many weeks, keep their last backup.
	Keep int
}

// Failure is an attempt that went wrong.
type Failure struct {
	At  time.Time
	Err error
}

// Keeper follows a policy for one database. On PostgreSQL it does nothing.
type Keeper struct {
	db      *database.DB
	file    database.File
	log     *slog.Logger
	policy  Policy
	failure atomic.Pointer[Failure]
	// spare is a second keeper, which puts backups beside the database while the policy's own folder cannot be used.
	spare *Keeper
}

// NewKeeper returns a keeper that takes no backups until it is given a policy.
func NewKeeper(db *database.DB, log *slog.Logger) *Keeper {
	k := &Keeper{db: db, log: log}
	k.Follow(Policy{})
	return k
}

// Follow sets the policy. Call it before the keeper is shared.
func (k *Keeper) Follow(policy Policy) {
	file, isSQLite := k.db.File()
	if !isSQLite {
		return
	}
	if policy.Folder == "" {
		policy.Folder = file.BackupFolder()
	} else if folder, err := filepath.Abs(policy.Folder); err == nil {
		policy.Folder = folder
	}
	k.file, k.policy, k.spare = file, policy, nil
	if policy.Folder != file.BackupFolder() {
		policy.Folder = file.BackupFolder()
		k.spare = &Keeper{db: k.db, file: file, log: k.log, policy: policy}
	}
}

// Policy returns what the keeper follows, with its folder filled in.
func (k *Keeper) Policy() Policy { return k.policy }

// SameDisk reports whether the backups would be lost with the database, if its disk failed.
func (k *Keeper) SameDisk() bool { return k.file.SharesDiskWith(k.policy.Folder) }

// Failure returns the last attempt if it failed, and otherwise nil.
func (k *Keeper) Failure() *Failure { return k.failure.Load() }

// Run takes backups as they fall due, until ctx ends. It looks often and does not
// sleep until the next, because timers stand still while a computer sleeps.
func (k *Keeper) Run(ctx context.Context) error {
	if k.policy.Every <= 0 {
		return nil
	}
	for looks := time.Tick(min(k.policy.Every, lookEvery)); ; {
		k.Tick(ctx)
		select {
		case <-ctx.Done():
			return nil
		case <-looks:
		}
	}
}

// Tick takes a backup if one is due.
func (k *Keeper) Tick(ctx context.Context) {
	now := k.db.Now()
	if !k.due(now) {
		return
	}
	err := k.take(ctx, now)
	if err == nil {
		k.failure.Store(nil)
	} else if ctx.Err() == nil {
		k.failure.Store(&Failure{At: now, Err: err})
		k.log.ErrorContext(ctx, "backup failed", "error", err)
		if k.spare != nil {
			k.spare.Tick(ctx)
		}
	}
}

func (k *Keeper) due(now time.Time) bool {
	if k.policy.Every <= 0 {
		return false
	}
	if failed := k.Failure(); failed != nil {
		return now.Sub(failed.At).Abs() >= min(k.policy.Every, retryAfter)
	}
	copies := k.Copies()
	return len(copies) == 0 || now.Sub(copies[0].TakenAt) >= max(k.policy.Every, time.Second)
}

// take makes a backup, and removes old ones only after that has succeeded.
func (k *Keeper) take(ctx context.Context, now time.Time) error {
	if k.spare != nil {
		if err := k.file.CheckDisk(k.policy.Folder); err != nil {
			return err
		}
		if len(k.Copies()) == 0 && k.SameDisk() {
			k.log.WarnContext(ctx, "the folder for backups is on the same disk as the database", "folder", k.policy.Folder)
		}
	}
	path := filepath.Join(k.policy.Folder, k.file.BackupName(database.Stamp(now)))
	if err := k.file.BackUp(ctx, path); err != nil {
		return err
	}
	k.log.InfoContext(ctx, "backup taken", "file", path)
	// A new backup exists, so this is no failure: trying again would only add more.
	if err := k.thin(ctx); err != nil {
		k.log.WarnContext(ctx, "old backups remain", "error", err)
	}
	return nil
}

// thin deletes the backups that the policy no longer keeps. It leaves any that are older than the database
// itself: they belong to an earlier one that was deleted or emptied, and may be all that is left of it.
func (k *Keeper) thin(ctx context.Context) error {
	var created time.Time
	if err := k.db.Peek(ctx, func(tx *database.Tx) error {
		return tx.Raw("SELECT tstamp FROM goose_db_version ORDER BY id LIMIT 1").Scan(&created).Error
	}); err != nil {
		return fmt.Errorf("read the database's age: %w", err)
	}
	own := slices.DeleteFunc(k.Copies(), func(c Copy) bool { return c.TakenAt.Before(created) })
	var errs []error
	for _, old := range surplus(own, k.policy.Keep) {
		if err := os.Remove(filepath.Join(k.policy.Folder, old.Name)); err != nil {
			errs = append(errs, fmt.Errorf("remove an old backup: %w", err))
		}
	}
	return errors.Join(errs...)
}
