package migrations_test

import (
	"io/fs"
	"os"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/migrations"
)

var clock = clockwork.NewRealClock()

func fileNames(t *testing.T, dialect migrations.Dialect) []string {
	t.Helper()
	names, err := fs.Glob(os.DirFS(string(dialect)), "*.sql")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	return names
}

func query(t *testing.T, db *database.DB, statement string) (values []string) {
	t.Helper()
	require.NoError(t, db.Write(t.Context(), func(tx *database.Tx) error { return tx.Raw(statement).Scan(&values).Error }))
	return values
}

const appliedVersions = "SELECT version_id FROM goose_db_version WHERE version_id > 0 ORDER BY id"

func TestBothDatabasesHaveTheSameFiles(t *testing.T) {
	assert.Equal(t, fileNames(t, migrations.SQLite), fileNames(t, migrations.Postgres))
}

func TestBothDatabasesHaveTheSameSchema(t *testing.T) {
	postgres, sqlite := testkit.Open(t, testkit.Postgres(t), clock), testkit.Open(t, testkit.SQLite(t), clock)
	for name, c := range map[string]struct{ postgres, sqlite string }{
		"columns": {
			`SELECT table_name || '.' || column_name || CASE is_nullable WHEN 'YES' THEN ' null' ELSE '' END
			 FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> 'goose_db_version'`,
			`SELECT t.name || '.' || c.name || CASE WHEN c."notnull" OR c.pk THEN '' ELSE ' null' END
			 FROM sqlite_schema t, pragma_table_info(t.name) c
			 WHERE t.type = 'table' AND t.name NOT IN ('goose_db_version', 'sqlite_sequence')`,
		},
		"indexes": {
			`SELECT tablename || '.' || indexname FROM pg_indexes
			 WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)`,
			`SELECT tbl_name || '.' || name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL`,
		},
		"foreign keys": {
			`SELECT conrelid::regclass || ' to ' || confrelid::regclass FROM pg_constraint WHERE contype = 'f'`,
			`SELECT t.name || ' to ' || k."table" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE k.seq = 0`,
		},
	} {
		expected := query(t, postgres, c.postgres)
		assert.NotEmpty(t, expected, name)
		assert.ElementsMatch(t, expected, query(t, sqlite, c.sqlite), name)
	}
}

func TestANewerDatabaseIsRefusedAndLeftAlone(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		db := testkit.Open(t, address, clock)
		// With the known versions gone from the list, a careless start would apply them again.
		query(t, db, "DELETE FROM goose_db_version WHERE version_id > 0")
		query(t, db, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)")

		_, err := database.Open(t.Context(), address, clock)

		require.ErrorIs(t, err, migrations.ErrNewerDatabase)
		assert.ErrorContains(t, err, "version 99999")
		assert.Equal(t, []string{"99999"}, query(t, db, appliedVersions))
	})
}

func TestTwelveStartsAtOnceMigrateOnce(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		var starts errgroup.Group
		for range 12 {
			starts.Go(func() error {
				db, err := database.Open(t.Context(), address, clock)
				if err != nil {
					return err
				}
				return db.Close()
			})
		}
		require.NoError(t, starts.Wait())
		assert.Len(t, query(t, testkit.Open(t, address, clock), appliedVersions), len(fileNames(t, migrations.SQLite)))
	})
}
