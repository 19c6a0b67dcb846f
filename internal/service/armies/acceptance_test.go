package armies_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func TestAcceptanceDoesNotCarryIntoALowerLimit(t *testing.T) {
	eachClub(t, league.ListRules{}, func(t *testing.T, c club) {
		limit := func(first, second int) {
			weeks := []league.Week{{Round: 1, ArmyPoints: first}, {Round: 2, ArmyPoints: second}}
			require.NoError(t, shop.Failure(c.Leagues.Update(t.Context(), c.Staff, c.league.ID, leagues.SettingsInput{Weeks: &weeks})))
		}
		accept := func(round int) {
			require.NoError(t, shop.Failure(c.Armies.Approve(t.Context(), c.Staff, slot(c.ada, round))))
		}
		accepted := func(round int) bool { return c.get(c.Staff, c.ada, round).Army.Approved }
		queued := func() bool {
			queue, err := c.Queue.LeagueQueue(t.Context(), c.Staff, c.league.ID)
			require.NoError(t, err)
			return slices.ContainsFunc(queue.Items, func(item view.QueueItem) bool { return item.Kind == view.QueueList })
		}

		limit(70, 70)
		require.Equal(t, 72, c.save(c.ada, 1, "rifles rifles rifles rifles").Army.Points)
		accept(1)
		assert.True(t, accepted(2), "the same limit")

		limit(60, 40)
		assert.False(t, accepted(1), "its own round's limit was lowered")
		accept(1)
		assert.True(t, accepted(1))
		assert.False(t, accepted(2), "a later round's is lower")
		assert.False(t, queued())

		c.league.Play(c.league.Pair().Matches...)
		c.league.Pair()
		assert.True(t, queued())
		accept(2)
		assert.False(t, queued())
	})
}
