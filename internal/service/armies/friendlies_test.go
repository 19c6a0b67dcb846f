package armies_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func TestAFriendlyNeitherShowsNorLocksAList(t *testing.T) {
	eachClub(t, league.ListRules{}, func(t *testing.T, c club) {
		c.save(c.ada, 1, "rifles")
		c.save(c.bo, 1, "guards")
		c.league.Pair()
		game := c.league.Friendly(c.ada, c.bo)
		fielded := func() []view.ArmyList {
			shown, err := c.Armies.ForMatch(t.Context(), c.ada.Actor, game.ID)
			require.NoError(t, err)
			return shown.Lists
		}
		assert.False(t, fielded()[0].MayReady)
		c.Report(c.ada, game, shop.HonestWin(c.ada, c.bo))
		require.NoError(t, shop.Failure(c.Reports.ConfirmFriendly(t.Context(), c.bo.Actor, game.ID)))
		for _, list := range fielded() {
			assert.True(t, list.Hidden())
			assert.False(t, list.Locked)
		}

		c.ready(1, c.ada, c.bo)
		assert.Equal(t, "Guards", fielded()[1].Army.Units[0].Unit.Name)
		again := c.Report(c.ada, c.league.Friendly(c.ada, c.bo), shop.HonestWin(c.ada, c.bo))
		assert.Equal(t, matches.Held, again.MatchStatus, "lists that are shown judge its log, whose units are not theirs")
	})
}
