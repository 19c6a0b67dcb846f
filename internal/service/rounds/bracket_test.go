package rounds_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

var elimination = leagues.SettingsInput{Format: new(league.Elimination)}

func bracketOf(t *testing.T, s *shop.Shop, l *shop.League) view.Bracket {
	t.Helper()
	bracket, err := s.Rounds.Bracket(t.Context(), shop.Stranger, l.ID)
	require.NoError(t, err)
	return bracket
}

func TestABracketGivesTopSeedsByesAndEndsWithAChampion(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(5, elimination)
		assert.False(t, bracketOf(t, s, l).Started)
		assert.Equal(t, 3, l.Get().TotalRounds)
		first := l.Pair()
		assert.Len(t, first.Byes, 3)
		var seeds []int
		for _, game := range bracketOf(t, s, l).Rounds[0].Games {
			seeds = append(seeds, game.Slots[0].Seed, game.Slots[1].Seed)
		}
		assert.Equal(t, []int{1, 0, 4, 5, 2, 0, 3, 0}, seeds)

		l.Play(first.Matches...)
		l.Play(l.Pair().Matches...)
		l.Play(l.Pair().Matches...)
		assert.Equal(t, league.Finished, l.Get().Status)
		assert.Equal(t, []string{bracketOf(t, s, l).Winner}, l.Standings().Champions)

		_, err := s.Rounds.Bracket(t.Context(), s.Staff, s.League(2, leagues.SettingsInput{}).ID)
		shop.Refused(t, err, "not_found")
	})
}

func TestABracketGameNeedsAWinner(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, elimination)
		match := l.Pair().Matches[0]
		a, b := l.Seated(match)
		before := s.Dump()
		both := func(outcome matches.Outcome) matches.Result {
			return matches.Result{{Player: a.ID, Outcome: outcome}, {Player: b.ID, Outcome: outcome}}
		}
		_, err := s.Reports.Submit(t.Context(), a.Actor, match.ID, reports.ReportInput{Seats: both(matches.Draw)})
		shop.Invalid(t, err, "seats")
		_, err = s.Reports.Rule(t.Context(), s.Staff, match.ID, reports.RulingInput{Seats: both(matches.Draw), Reason: "Out of time"})
		shop.Invalid(t, err, "seats")
		assert.Equal(t, before, s.Dump())
	})
}

func TestACutCanChangeUntilItsBracketIsPaired(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(6, leagues.SettingsInput{Rounds: new(1)})
		l.Play(l.Pair().Matches...)
		cut := func(size int) (view.League, error) {
			return s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{Cut: &size})
		}
		for _, step := range []struct {
			size, total int
			status      league.Status
		}{{16, 4, league.Running}, {0, 1, league.Finished}, {2, 2, league.Running}} {
			changed, err := cut(step.size)
			require.NoError(t, err)
			assert.Equal(t, step.total, changed.TotalRounds)
			assert.Equal(t, step.status, changed.Status)
		}
		assert.Len(t, l.Pair().Matches, 1)
		_, err := cut(4)
		shop.Refused(t, err, "bracket_started")
		_, err = s.Rounds.Pair(t.Context(), s.Staff, l.ID, rounds.PairInput{Number: 3})
		shop.Refused(t, err, "no_more_rounds")
	})
}
