package testkit

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
)

// EachMigratedDatabase is EachDatabase on copies of databases that have had their migrations,
// which would otherwise be most of a short test's time.
func EachMigratedDatabase(t *testing.T, test func(t *testing.T, address string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, migratedSQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, copyPostgres(t, postgresTemplate(t))) })
}

// templates are made, or found, by the first test of a package that needs them.
var templates struct {
	sync.Mutex
	sqliteFile   []byte
	postgresName string
}

func migratedSQLite(tb testing.TB) string {
	tb.Helper()
	path := SQLite(tb)
	templates.Lock()
	defer templates.Unlock()
	if templates.sqliteFile != nil {
		require.NoError(tb, os.WriteFile(path, templates.sqliteFile, 0o600))
		return path
	}
	migrate(tb, path)
	var err error
	templates.sqliteFile, err = os.ReadFile(path)
	require.NoError(tb, err)
	return path
}

// postgresTemplate names a migrated database, which stays on the server for every package and run to copy.
func postgresTemplate(tb testing.TB) string {
	tb.Helper()
	templates.Lock()
	defer templates.Unlock()
	if templates.postgresName != "" {
		return templates.postgresName
	}
	name := "muster_template_" + migrationsDigest(tb)
	administerWith(tb, func(ctx context.Context, conn *pgx.Conn) {
		_, err := conn.Exec(ctx, "SELECT pg_advisory_lock(hashtext($1))", name)
		require.NoError(tb, err)
		var exists bool
		require.NoError(tb, conn.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", name).Scan(&exists))
		if exists {
			return
		}
		// It is copied once whole, so that a run cut short leaves no half-migrated template.
		draft := Postgres(tb)
		migrate(tb, draft)
		config, err := pgx.ParseConfig(draft)
		require.NoError(tb, err)
		administer(tb, "CREATE DATABASE "+name+" TEMPLATE "+config.Database)
	})
	templates.postgresName = name
	return name
}

func migrate(tb testing.TB, address string) {
	tb.Helper()
	db, err := database.Open(tb.Context(), address, clockwork.NewRealClock())
	require.NoError(tb, err)
	require.NoError(tb, db.Close())
}

// packageFolder is read before any test can change the working directory.
var packageFolder, _ = os.Getwd()

func migrationsDigest(tb testing.TB) string {
	tb.Helper()
	var paths []string
	for folder := packageFolder; len(paths) == 0; folder = filepath.Dir(folder) {
		require.NotEqual(tb, filepath.Dir(folder), folder, "no migrations above %s", packageFolder)
		paths, _ = filepath.Glob(filepath.Join(folder, "migrations", "postgres", "*.sql"))
	}
	digest := sha256.New()
	for _, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(tb, err)
		// The name has the migration's number, which the database records.
		digest.Write([]byte(filepath.Base(path)))
		digest.Write(content)
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}
