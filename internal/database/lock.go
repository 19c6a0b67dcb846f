package database

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse refuses to replace a database that a process has open.
var ErrInUse = errors.New("a running Muster has the database open: stop it first")

// lockBeside returns the lock that says a SQLite file is open. SQLite's own will
// not do, since it lapses with an idle connection and needs a file that is sound.
// The system releases it however the process ends.
func lockBeside(path string) *flock.Flock {
	// It is empty, and whoever makes it, the server's user must be able to open it.
	return flock.New(path+".lock", flock.SetPermissions(0o644))
}

// share marks a file as open, once any restore of it has ended.
func share(ctx context.Context, path string) (*flock.Flock, error) {
	lock := lockBeside(path)
	_, err := lock.TryRLockContext(ctx, 50*time.Millisecond)
	return lock, err
}

// migrateAlone makes processes that open a file at once take turns at migrate.
func migrateAlone(ctx context.Context, path string, migrate func() error) error {
	lock := lockBeside(path + ".migrating")
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return err
	}
	if err := errors.Join(migrate(), lock.Unlock()); err != nil {
		return err
	}
	// Without the file two may hold the lock, which is harmless once there is nothing to migrate.
	_ = os.Remove(lock.Path())
	return nil
}

// claim keeps everybody else from opening a file.
func claim(path string) (*flock.Flock, error) {
	lock := lockBeside(path)
	alone, err := lock.TryLock()
	if err == nil && !alone {
		err = ErrInUse
	}
	return lock, err
}
