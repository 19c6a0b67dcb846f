package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/shop"
)

func TestAFileCanBeImportedAgainOnceItsLeagueIsDeleted(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		file := []byte(`{"name": "Mistake", "players": [{"id": "a", "name": "Ada"}, {"id": "b", "name": "Bo"}], "games": []}`)
		for range 2 {
			imported, err := s.Transfer.Import(t.Context(), s.Staff, s.Store.ID, file)
			require.NoError(t, err)
			assert.False(t, imported.Repeat)
			_, err = s.Leagues.Delete(t.Context(), s.Staff, imported.ID)
			require.NoError(t, err)
		}
	})
}
