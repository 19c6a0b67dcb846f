package stash_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/stash"
	"github.com/muster/muster/internal/testkit"
)

func TestAnItemOpensOnlyWithItsSecretAndDoesNotStay(t *testing.T) {
	testkit.EachMigratedDatabase(t, func(t *testing.T, address string) {
		clock := clockwork.NewFakeClockAt(time.Now())
		db := testkit.Open(t, address, clock)
		s, ada := stash.New(db), auth.Actor{People: []string{"ada"}}
		held := func(secret, name string) string {
			content, err := s.Get(t.Context(), stash.Key{Secret: secret, Name: name})
			require.NoError(t, err)
			return string(content)
		}
		put := func(caller auth.Actor, name, content string) {
			clock.Advance(time.Millisecond)
			require.NoError(t, s.Put(t.Context(), caller, stash.Key{Secret: "phone", Name: name}, []byte(content)))
		}

		put(ada, "list", "two walkers")
		put(ada, "list", "three walkers")
		assert.Equal(t, "three walkers", held("phone", "list"))
		assert.Empty(t, held("tablet", "list"))
		var sealed [][]byte
		require.NoError(t, db.Peek(t.Context(), func(tx *database.Tx) error { return tx.Table("stashed").Pluck("sealed", &sealed).Error }))
		require.Len(t, sealed, 1)
		assert.NotContains(t, string(sealed[0]), "walkers")

		for n := range 201 {
			put(auth.Actor{}, strconv.Itoa(n), "a page")
		}
		assert.Empty(t, held("phone", "0"), "a caller's oldest item makes way")
		assert.NotEmpty(t, held("phone", "1"))
		assert.NotEmpty(t, held("phone", "list"), "and nobody else's does")

		clock.Advance(stash.Lifetime)
		put(ada, "report", "a win")
		require.NoError(t, db.Write(t.Context(), stash.Expire))
		assert.Empty(t, held("phone", "list"))
		assert.NotEmpty(t, held("phone", "report"))
	})
}
