package database_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
)

func TestAPoolThatHasShedItsConnectionsGrowsAgain(t *testing.T) {
	withOneStore(t, func(t *testing.T, db *database.DB) {
		var readAtOnce func(readers int) error
		readAtOnce = func(readers int) error {
			if readers == 0 {
				return nil
			}
			return db.Read(t.Context(), func(*database.Tx) error { return readAtOnce(readers - 1) })
		}
		mostIdle := func() (most int) {
			for _, pool := range db.Pools() {
				most = max(most, pool.Stats().Idle)
			}
			return most
		}
		for range 2 {
			require.NoError(t, readAtOnce(4))
			assert.Equal(t, 4, mostIdle())
			db.Shed()
			assert.Equal(t, 1, mostIdle())
		}
	})
}
