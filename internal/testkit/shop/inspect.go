package shop

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
)

// Refused asserts that err is a refusal with that code, and returns it.
func Refused(tb testing.TB, err error, code string) fault.Error {
	tb.Helper()
	require.Error(tb, err, "expected the refusal %q", code)
	refusal := fault.From(err)
	require.Equal(tb, code, refusal.Code, "%v", err)
	return *refusal
}

// Invalid asserts that err refuses exactly those fields.
func Invalid(tb testing.TB, err error, fields ...string) {
	tb.Helper()
	var named []string
	for _, field := range Refused(tb, err, "invalid").Fields {
		named = append(named, field.Name)
	}
	assert.Equal(tb, fields, named, "%v", err)
}

// Dump returns every row of the named tables, or of all, as text. Tests compare
// two to show that nothing changed, or search one for what must not be stored.
func (s *Shop) Dump(tables ...string) string {
	s.tb.Helper()
	var lines []string
	require.NoError(s.tb, s.DB.Read(s.tb.Context(), func(tx *database.Tx) (err error) {
		if len(tables) == 0 {
			if tables, err = tx.Migrator().GetTables(); err != nil {
				return err
			}
		}
		for _, table := range tables {
			var rows []map[string]any
			if err := tx.Table(table).Find(&rows).Error; err != nil {
				return err
			}
			for _, row := range rows {
				encoded, err := json.Marshal(row)
				if err != nil {
					return err
				}
				lines = append(lines, table+" "+string(encoded))
			}
		}
		return nil
	}))
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}
