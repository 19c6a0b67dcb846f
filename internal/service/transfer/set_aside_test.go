package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/rules/battle"
)

func TestAFileCarriesTheVersionsOfATrackedGame(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(2, leagues.SettingsInput{})
		match := l.Pair().Matches[0]
		first, _ := l.Seated(match)
		picks := s.Stock("dust-warfare", "side a\nunit rifles I2 x5\nside b\nunit guards I2 x5\n", match)
		s.Tap(match, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: picks}})
		other := tracker.TapInput{ID: "other", Start: &tracker.TrackingInput{Coverage: battle.Full, Picks: picks}}
		require.NoError(t, shop.Failure(s.Tracker.Sync(ctx, first.Actor, match.ID, tracker.SyncInput{Taps: []tracker.TapInput{other}})))

		rival := s.Rival()
		round, err := rival.Rounds.Get(ctx, rival.Staff, importInto(t, rival, export(t, s, l.ID)).ID, 1)
		require.NoError(t, err)
		arrived, err := rival.Tracker.Versions(ctx, rival.Staff, round.Matches[0].ID)
		require.NoError(t, err)
		require.Len(t, arrived.SetAside, 1)
		assert.True(t, arrived.SetAside[0].Unchosen)
		assert.Equal(t, round.Matches[0].Seats[0].Player, arrived.SetAside[0].By)
		assert.Equal(t, battle.Full, arrived.SetAside[0].Log.Coverage)
	})
}
