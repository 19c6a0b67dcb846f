package deadlines_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func TestAWinOnTheLowerScoreNeverConfirmsItself(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{})
		games := l.Pair().Matches
		for i, match := range games {
			a, b := l.Seated(match)
			slip := shop.Win(a, b)
			slip.Seats[0].Score = 10
			s.Report(a, match, slip)
			if i == 1 {
				s.Report(a, match, shop.Win(a, b))
			}
		}
		runUntil(s, s.Now().Add(3*shop.Day))
		assert.Equal(t, matches.Reported, s.Match(games[0].ID).Status)
		assert.Equal(t, matches.Final, s.Match(games[1].ID).Status, "the slip was mended")

		l.Pair()
		queue, err := s.Queue.LeagueQueue(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		require.Len(t, queue.Items, 1)
		assert.Equal(t, view.QueueOverdue, queue.Items[0].Kind)
		assert.Equal(t, games[0].ID, queue.Items[0].ID)
	})
}
