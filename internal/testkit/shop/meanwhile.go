package shop

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
)

// Meanwhile runs fn once, straight after the next read of a table, as another request might.
// That read must hold no lock that fn needs.
func (s *Shop) Meanwhile(tb testing.TB, table string, fn func()) {
	tb.Helper()
	var ran atomic.Bool
	require.NoError(tb, s.DB.Peek(tb.Context(), func(tx *database.Tx) error {
		return tx.Callback().Query().After("gorm:query").Register("meanwhile", func(read *gorm.DB) {
			// GORM builds a subquery by a dry run.
			if !read.DryRun && read.Statement.Table == table && ran.CompareAndSwap(false, true) {
				fn()
			}
		})
	}))
	tb.Cleanup(func() { assert.True(tb, ran.Load(), "nothing read %s", table) })
}
