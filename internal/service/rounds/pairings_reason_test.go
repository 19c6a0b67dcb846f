package rounds_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestAReasonNamesAMeetingByPresentNames(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{})
		first, second := l.Seated(l.Pair().Matches[0])
		for _, player := range []shop.Player{first, second} {
			_, err := s.Prizes.Adjust(t.Context(), s.Staff, l.ID, prizes.AdjustmentInput{Player: player.ID, Points: 300, Reason: "Terrain"})
			require.NoError(t, err)
		}
		match := l.Pair().Matches[0]
		assert.Regexp(t, first.Name+" met "+second.Name+" in round 1|"+second.Name+" met "+first.Name+" in round 1", match.Reason)

		_, err := s.People.Erase(t.Context(), s.Staff, first.Person)
		require.NoError(t, err)
		assert.NotContains(t, s.Match(match.ID).Reason+s.Dump("matches"), first.Name)
	})
}
