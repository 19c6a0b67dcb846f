package upgrade

import (
	"database/sql"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"
	"github.com/libtnb/sqlite"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
)

// plain is a database as it is, which nothing migrates.
type plain struct {
	*sql.DB
	t        *testing.T
	address  string
	postgres bool
}

func openPlain(t *testing.T, address string) plain {
	t.Helper()
	driver, postgres := sqlite.DriverName, database.IsPostgres(address)
	if postgres {
		driver = "pgx"
	}
	db, err := sql.Open(driver, address)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return plain{db, t, address, postgres}
}

func (p plain) dialect() string {
	if p.postgres {
		return "postgres"
	}
	return "sqlite"
}

func (p plain) column(query string) (values []string) {
	rows, err := p.QueryContext(p.t.Context(), query)
	require.NoError(p.t, err)
	defer rows.Close()
	for rows.Next() {
		var value string
		require.NoError(p.t, rows.Scan(&value))
		values = append(values, value)
	}
	require.NoError(p.t, rows.Err())
	return values
}

func (p plain) tables() []string {
	if p.postgres {
		return p.column("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
	}
	return p.column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
}

// counts returns the number of rows in each table.
func (p plain) counts() map[string]int {
	counts := map[string]int{}
	for _, table := range p.tables() {
		counts[table] = len(p.column("SELECT 1 FROM " + table))
	}
	require.NotEmpty(p.t, counts)
	return counts
}

// sessionLines are pg_dump's comments, and the settings that would tie its output to one version of PostgreSQL.
var sessionLines = regexp.MustCompile(`(?m)^(--.*|\\.*|SET .*;|SELECT pg_catalog\.set_config.*|)\n`)

// dump returns SQL that makes the schema and the rows again.
func (p plain) dump() string {
	if p.postgres {
		text, err := exec.CommandContext(p.t.Context(), "pg_dump", "--inserts", "--no-owner", "--no-privileges", p.address).Output()
		require.NoError(p.t, err, "pg_dump")
		return sessionLines.ReplaceAllString(string(text), "")
	}
	lines := append([]string{"BEGIN;"}, p.column("SELECT sql || ';' FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite%' ORDER BY rowid")...)
	for _, table := range p.tables() {
		values := p.column(fmt.Sprintf(`SELECT 'quote("' || name || '")' FROM pragma_table_info('%s')`, table))
		lines = append(lines, p.column(fmt.Sprintf(`SELECT 'INSERT INTO %[1]s VALUES (' || %[2]s || ');' FROM %[1]s`,
			table, strings.Join(values, " || ', ' || ")))...)
	}
	return strings.Join(append(lines, "COMMIT;\n"), "\n")
}
