package rounds_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestACorrectionGivesNoSeatToSomeoneWhoHasLeft(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, elimination)
		semiFinals := l.Pair().Matches
		l.Play(semiFinals...)
		winner, leaver := l.Seated(semiFinals[0])
		finalist, _ := l.Seated(semiFinals[1])
		s.Drop(leaver)
		l.Pair()
		overturn(t, s, l, semiFinals[0])
		assert.Empty(t, l.Round(2).Matches)
		assert.Equal(t, shop.IDs(finalist), l.Round(2).Byes)

		s.Undo(semiFinals[0])
		assert.ElementsMatch(t, shop.IDs(winner, finalist), shop.Seats(l.Round(2).Matches...))
	})
}

func TestALoserWhoGivesUpASeatAmongTheWinnersGetsOneAmongTheLosers(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.DoubleElimination)})
		first := l.Pair().Matches
		l.Play(first...)
		beaten, leaver := l.Seated(first[0])
		winner, loser := l.Seated(first[1])
		s.Drop(leaver)
		l.Pair()
		overturn(t, s, l, first[0])
		assert.Equal(t, shop.IDs(winner), l.Round(2).Byes)
		assert.ElementsMatch(t, shop.IDs(beaten, loser), shop.Seats(l.Round(2).Matches...))
	})
}

func TestAPlayerCanReturnWhileABracketWaitsForAnEarlierGame(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, elimination)
		semiFinals := l.Pair().Matches
		l.Play(semiFinals[0])
		s.Void(semiFinals[1])
		away, _ := l.Seated(semiFinals[0])
		s.Drop(away)
		l.Pair()
		s.Undo(semiFinals[1])
		assert.False(t, s.Reinstate(away).Dropped)

		l.Play(semiFinals[1])
		assert.ElementsMatch(t, []string{away.ID, semiFinals[1].Seats[0].Player}, shop.Seats(l.Round(2).Matches...))
	})
}

func TestABracketGoesOnFromARoundOfByesAfterAPlayerReturns(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(16, elimination)
		l.Play(l.Pair().Matches...)
		quarterFinals := bracketOf(t, s, l).Rounds[1].Games
		var away []shop.Player
		for _, game := range quarterFinals[1:] {
			away = append(away, l.Player(game.Slots[0].Player), l.Player(game.Slots[1].Player))
		}
		for _, player := range away {
			s.Drop(player)
		}
		l.Play(l.Pair().Matches...)
		require.Len(t, l.Pair().Byes, 1)
		s.Reinstate(away[len(away)-1])
		assert.Len(t, l.Pair().Byes, 1)
	})
}

func TestAFinalAtALargeTableIsFoundThoughItsFirstSlotIsEmpty(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(9, leagues.SettingsInput{Format: new(league.Elimination), TableSize: new(3), Ruleset: new(league.NoRuleset)})
		first := l.Pair().Matches
		s.Void(first[0])
		for _, game := range first[1:] {
			seats := shop.Win(l.Seated(game)).Seats
			seats = append(seats, seats[1])
			seats[2].Player = game.Seats[2].Player
			_, err := s.Reports.Submit(t.Context(), s.Staff, game.ID, reports.ReportInput{Seats: seats})
			require.NoError(t, err)
		}
		final := l.Pair().Matches[0]
		assert.Equal(t, final.ID, bracketOf(t, s, l).Rounds[1].Games[0].Match)
	})
}
