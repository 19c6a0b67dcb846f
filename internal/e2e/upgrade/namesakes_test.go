package upgrade

import (
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
)

func TestAnUpgradeNumbersTheNamesakesOfEachLeague(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		db := openPlain(t, address)
		_, err := db.ExecContext(t.Context(), readText(t, "testdata/00015."+db.dialect()+".sql"))
		require.NoError(t, err)
		// The first four players are of one league, and the fifth of another.
		people := db.column("SELECT person_id FROM players ORDER BY seq")
		for i, name := range map[int]string{0: "Sam", 2: "SAM", 4: "Sam"} {
			_, err = db.ExecContext(t.Context(), "UPDATE people SET name = $1 WHERE id = $2", name, people[i])
			require.NoError(t, err)
		}

		testkit.Open(t, address, clockwork.NewRealClock())
		assert.Equal(t, []string{"1", "0", "2", "0", "0"}, db.column("SELECT namesake FROM players ORDER BY seq")[:5])
	})
}
