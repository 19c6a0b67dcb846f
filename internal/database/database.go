// Package database opens SQLite or PostgreSQL, migrates it, and runs
// transactions that behave alike on both.
package database

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/jonboulle/clockwork"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
	"gorm.io/gorm/logger"
)

// DB is an open, migrated database.
type DB struct {
	writer, reader *gorm.DB
	pools          []*sql.DB
	clock          clockwork.Clock
	skew           clockSkew
	// file and inUse are set for SQLite alone.
	file  string
	inUse *flock.Flock
}

// Tx is a database handle, with the time at which its transaction began. Use Now
// for every timestamp, so that all the rows of one change agree.
type Tx struct {
	*gorm.DB
	Now time.Time
}

// ForUpdate locks the selected rows until the transaction ends. SQLite drops the
// clause, and needs none: it runs one write transaction at a time.
var ForUpdate = clause.Locking{Strength: "NO KEY UPDATE"}

// UnlessPresent makes an insert do nothing where its row exists. Catching the
// error would not do: on PostgreSQL it has already spoilt the transaction.
var UnlessPresent = clause.OnConflict{DoNothing: true}

// Open connects to a postgres:// URL or opens the SQLite file at a path, creating
// it if need be, and applies the migrations. A SQLite file is backed up before any.
func Open(ctx context.Context, address string, clock clockwork.Clock) (*DB, error) {
	db := &DB{clock: clock}
	open := db.openSQLite
	if IsPostgres(address) {
		open = db.openPostgres
	}
	if err := open(ctx, address); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// IsPostgres reports whether address names a PostgreSQL database.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

// Close releases every connection.
func (db *DB) Close() error {
	var errs []error
	for _, pool := range db.pools {
		errs = append(errs, pool.Close())
	}
	if db.inUse != nil {
		errs = append(errs, db.inUse.Unlock())
	}
	return errors.Join(errs...)
}

// File returns the database's file, and whether it has one: PostgreSQL does not.
func (db *DB) File() (File, bool) { return File{db.file}, db.file != "" }

// Now returns the present, at the precision that both databases keep.
func (db *DB) Now() time.Time { return Instant(db.clock.Now().Add(db.skew.get())) }

// Instant returns t as it will come back from either database.
func Instant(t time.Time) time.Time { return t.UTC().Truncate(time.Microsecond) }

// Write runs fn in a transaction, which commits if fn returns nil. Inside fn use
// only tx: SQLite has one writing connection, and a second Write would wait for ever.
func (db *DB) Write(ctx context.Context, fn func(tx *Tx) error) error {
	return explainReadOnly(db.transact(ctx, db.writer, nil, unlessRehearsed(ctx, fn)))
}

// Read runs fn on one unchanging snapshot.
func (db *DB) Read(ctx context.Context, fn func(tx *Tx) error) error {
	return db.transact(ctx, db.reader, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, fn)
}

// Peek runs fn outside a transaction, which saves two round trips where its
// reads need not agree with each other.
func (db *DB) Peek(ctx context.Context, fn func(tx *Tx) error) error {
	return explain(ctx, forLog(fn(&Tx{DB: db.reader.WithContext(ctx), Now: db.Now()})))
}

// Ping reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error {
	return db.Peek(ctx, func(tx *Tx) error { return tx.Exec("SELECT 1").Error })
}

func (db *DB) transact(ctx context.Context, pool *gorm.DB, options *sql.TxOptions, fn func(*Tx) error) error {
	return explain(ctx, forLog(pool.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
		return fn(&Tx{DB: tx, Now: db.Now()})
	}, options)))
}

// adopt sets a pool's size, and registers the pool for Close. The pool may keep all of its
// connections idle, because reopening them under load is ten times slower.
func (db *DB) adopt(pool *sql.DB, size int) {
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	pool.SetConnMaxIdleTime(5 * time.Minute)
	db.pools = append(db.pools, pool)
}

func (db *DB) openGORM(dialect gorm.Dialector) (*gorm.DB, error) {
	opened, err := gorm.Open(dialect, &gorm.Config{
		TranslateError:         true,
		SkipDefaultTransaction: true,
		DisableAutomaticPing:   true,
		// Large inserts stay under the databases' limits on parameters.
		CreateBatchSize: 200,
		NowFunc:         db.Now,
		// Statements hold users' data; errors are logged where they are handled.
		Logger: logger.Discard,
	})
	if err != nil {
		return nil, err
	}
	return opened, nameStatements(opened)
}
