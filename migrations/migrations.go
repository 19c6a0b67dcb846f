// Package migrations holds the versioned SQL of both databases, and applies it.
// A released migration is never edited: a change to the schema is a new file,
// with the same number in both folders.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed postgres/*.sql sqlite/*.sql
var files embed.FS

// Dialect is a kind of database.
type Dialect string

// The databases that Muster runs on.
const (
	Postgres Dialect = "postgres"
	SQLite   Dialect = "sqlite"
)

// ErrNewerDatabase means that a later version of Muster has migrated the database.
var ErrNewerDatabase = errors.New("the database was written by a newer version of Muster")

// Apply brings db up to date. Any number of processes may call it at once on
// PostgreSQL; on SQLite they must take turns. It changes nothing in a database from a newer version.
func Apply(ctx context.Context, db *sql.DB, dialect Dialect) error {
	provider, err := newProvider(db, dialect)
	if err != nil {
		return err
	}
	if dialect == Postgres {
		unlock, err := lockPostgres(ctx, db)
		if err != nil {
			return fmt.Errorf("wait for other servers to migrate: %w", err)
		}
		defer unlock()
	}
	current, target, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the schema version: %w", err)
	}
	if current > target {
		return fmt.Errorf("%w: its schema is version %d and this one knows up to %d, so upgrade Muster",
			ErrNewerDatabase, current, target)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate from version %d: %w", current, err)
	}
	return nil
}

// Latest returns the version of the schema that Apply brings a database to.
func Latest() int64 {
	// The folder is embedded, and a test applies every file in it.
	entries, _ := files.ReadDir(string(SQLite))
	version, _ := goose.NumericComponent(entries[len(entries)-1].Name())
	return version
}

func newProvider(db *sql.DB, dialect Dialect) (*goose.Provider, error) {
	folder, err := fs.Sub(files, string(dialect))
	if err != nil {
		return nil, err
	}
	gooseDialect := goose.DialectSQLite3
	if dialect == Postgres {
		gooseDialect = goose.DialectPostgres
	}
	return goose.NewProvider(gooseDialect, db, folder, goose.WithDisableGlobalRegistry(true))
}

// lockPostgres keeps other servers out until unlock is called. goose has a lock
// of its own, but creates and reads its version table outside it.
func lockPostgres(ctx context.Context, db *sql.DB) (unlock func(), err error) {
	const lockID = 0x6d7573746572 // "muster"
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = tx.Rollback() } // a lost connection releases the lock too
	// This transaction stands idle for as long as the migrations take.
	const lock = "SELECT set_config('idle_in_transaction_session_timeout', '0', true), pg_advisory_xact_lock($1)"
	if _, err := tx.ExecContext(ctx, lock, lockID); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}
