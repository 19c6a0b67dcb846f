package database_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/testkit"
)

func TestAStatementBeingReadSurvivesItsOwnReuseAndManyOthers(t *testing.T) {
	db := testkit.Open(t, testkit.SQLite(t), clockwork.NewRealClock())
	const from = "SELECT id FROM stores WHERE id >= ? ORDER BY id"
	require.NoError(t, db.Write(t.Context(), func(tx *database.Tx) error {
		require.NoError(t, errors.Join(create("a")(tx), create("b")(tx), create("c")(tx)))
		rows, err := tx.Raw(from, "a").Rows()
		require.NoError(t, err)
		defer rows.Close()
		var outer, inner []string
		for rows.Next() {
			var id string
			require.NoError(t, rows.Scan(&id))
			outer = append(outer, id)
			require.NoError(t, tx.Raw(from, "c").Scan(&inner).Error)
			assert.Equal(t, []string{"c"}, inner)
			for i := range 300 {
				var same int
				require.NoError(t, tx.Raw(fmt.Sprint("SELECT ", i)).Scan(&same).Error)
				require.Equal(t, i, same)
			}
		}
		assert.Equal(t, []string{"a", "b", "c"}, outer)
		return rows.Err()
	}))
}

func TestAStatementWorksAgainAfterItHasFailed(t *testing.T) {
	withOneStore(t, func(t *testing.T, db *database.DB) {
		require.ErrorIs(t, db.Write(t.Context(), create("a")), gorm.ErrDuplicatedKey)
		require.NoError(t, db.Write(t.Context(), create("b")))
		assert.Len(t, committed(t, db), 2)
	})
}

func TestAStatementLeftHalfReadHoldsNoOldSnapshot(t *testing.T) {
	withOneStore(t, func(t *testing.T, db *database.DB) {
		require.NoError(t, db.Write(t.Context(), create("b")))
		require.NoError(t, db.Peek(t.Context(), func(tx *database.Tx) error { return tx.Raw("SELECT id FROM stores").Row().Scan(new(string)) }))
		require.NoError(t, db.Write(t.Context(), create("c")))
		assert.Len(t, committed(t, db), 3)
	})
}
