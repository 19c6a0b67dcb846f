package database

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"

	"github.com/muster/muster/migrations"
)

const (
	// postgresConnections lets five replicas share PostgreSQL's default of 100.
	postgresConnections    = 16
	postgresConnectTimeout = 5 * time.Second
)

func (db *DB) openPostgres(ctx context.Context, url string) error {
	config, err := pgx.ParseConfig(url)
	if err != nil || splitsPassword(url) {
		// The parser's own message quotes the URL, which may hold a password.
		return errors.New("the database URL cannot be read: write postgres://USER:PASSWORD@HOST:PORT/NAME, " +
			"with special characters in the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresConnectTimeout
	}
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(prepareConnection))
	db.adopt(pool, postgresConnections)
	if err := pool.PingContext(ctx); err != nil {
		return fmt.Errorf("%s: %w", whyRefused(err), err)
	}
	if err := migrations.Apply(ctx, pool, migrations.Postgres); err != nil {
		return explainStart(err)
	}
	db.writer, err = gorm.Open(postgres.New(postgres.Config{Conn: pool}), db.gormConfig())
	db.reader = db.writer
	return err
}

func prepareConnection(ctx context.Context, conn *pgx.Conn) error {
	readTimesAsUTC(conn)
	// A replica that freezes, or loses its power, would otherwise keep a league
	// locked for hours. A limit that the operator has set stands.
	_, err := conn.Exec(ctx, `SELECT set_config('idle_in_transaction_session_timeout', '1min', false)
		WHERE current_setting('idle_in_transaction_session_timeout') = '0'`)
	return err
}

func readTimesAsUTC(conn *pgx.Conn) {
	conn.TypeMap().RegisterType(&pgtype.Type{
		Name:  "timestamptz",
		OID:   pgtype.TimestamptzOID,
		Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
	})
}
