package rounds_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// fixturesOf returns the players of each round's games.
func fixturesOf(t *testing.T, s *shop.Shop, l *shop.League) (all [][][2]string) {
	t.Helper()
	fixtures, err := s.Rounds.Fixtures(t.Context(), s.Staff, l.ID)
	require.NoError(t, err)
	for _, round := range fixtures.Rounds {
		var games [][2]string
		for _, game := range round.Games {
			games = append(games, [2]string{game.Players[0].Player, game.Players[1].Player})
		}
		all = append(all, games)
	}
	return all
}

func TestAGamePlayedEarlyCountsAtOnceAndIsNotPairedAgain(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(6, leagues.SettingsInput{Format: new(league.RoundRobin), StartsAt: new(s.Clock.Now().Add(time.Hour))})
		planned, ada := fixturesOf(t, s, l), l.Players[0]
		require.Len(t, planned, 5)
		early := func(round int) error {
			return shop.Failure(s.Rounds.PlayEarly(t.Context(), ada.Actor, l.ID, rounds.EarlyInput{Round: round}))
		}
		shop.Refused(t, early(2), "round_not_paired")
		s.Advance(2 * time.Hour)
		l.Play(l.PlayEarly(ada, 4))
		assert.Equal(t, 1, l.Standings().Rows[0].Wins)
		shop.Refused(t, early(4), "already_begun")
		shop.Refused(t, early(1), "round_already_paired")
		shop.Invalid(t, early(6), "round")
		shop.Refused(t, shop.Failure(s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{Rounds: new(3)})), "played_early")
		shop.Refused(t, shop.Failure(s.Rounds.TakeBack(t.Context(), s.Staff, l.ID, 1)), "played_early")

		l.PlayEarly(ada, 5)
		for range 4 {
			s.Advance(7 * 24 * time.Hour)
		}
		require.Equal(t, 5, l.Get().CurrentRound)
		for i, games := range fixturesOf(t, s, l) {
			assert.ElementsMatch(t, planned[i], games, "round %d", i+1)
		}
	})
}

func TestAGameBegunEarlyGoesWithItsFixture(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for name, undo := range map[string]func(*shop.League, view.Match){
			"called off": func(l *shop.League, m view.Match) {
				require.NoError(t, shop.Failure(s.Rounds.CallOff(t.Context(), l.Players[0].Actor, m.ID)))
			},
			"dropped":    func(l *shop.League, _ view.Match) { s.Drop(l.Players[0]) },
			"sat out":    func(l *shop.League, _ view.Match) { s.Plan(l.Players[0], 3, view.SitOut) },
			"shortened":  func(l *shop.League, _ view.Match) { l.Change(leagues.SettingsInput{Rounds: new(2)}) },
			"taken back": func(l *shop.League, _ view.Match) { l.TakeBack() },
			"finished": func(l *shop.League, _ view.Match) {
				require.NoError(t, shop.Failure(s.Leagues.Finish(t.Context(), s.Staff, l.ID)))
			},
		} {
			l := s.League(4, leagues.SettingsInput{Format: new(league.RoundRobin)})
			l.Pair()
			match := l.PlayEarly(l.Players[0], 3)
			undo(l, match)
			assert.NotContains(t, s.Dump("matches"), match.ID, name)
		}
	})
}
