package rounds_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func commander(rounds, cut int) leagues.SettingsInput {
	in := shop.OfSystem(league.Commander)
	in.Rounds, in.Cut = &rounds, &cut
	return in
}

func tableSizes(round view.Round) (sizes []int) {
	for _, match := range round.Matches {
		sizes = append(sizes, len(match.Seats))
	}
	slices.Sort(sizes)
	return sizes
}

func tableOf(round view.Round, size int) view.Match {
	return round.Matches[slices.IndexFunc(round.Matches, func(m view.Match) bool { return len(m.Seats) == size })]
}

// untouched counts the games of a round that are still there after a change.
func untouched(before, after view.Round) int {
	return len(slices.DeleteFunc(slices.Clone(before.Matches), func(was view.Match) bool {
		return !slices.ContainsFunc(after.Matches, func(is view.Match) bool { return is.ID == was.ID })
	}))
}

func TestEveryoneAtATableConfirmsItsResult(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, commander(1, 0))
		match := l.Pair().Matches[0]
		s.Report(l.Player(match.Seats[3].Player), match, shop.Figures(match, shop.Places(match, 3)...))
		for _, seat := range match.Seats[:3] {
			assert.Equal(t, matches.Reported, s.Match(match.ID).Status)
			_, err := s.Reports.Confirm(t.Context(), l.Player(seat.Player).Actor, match.ID, reports.AnswerInput{})
			require.NoError(t, err)
		}
		first := l.Standings().Rows[0]
		assert.Equal(t, [2]any{match.Seats[3].Player, 5 * scoring.Point}, [2]any{first.Player, first.Points})
	})
}

func TestALeaversTablePlaysOnOrJoinsAsFewOthersAsItTakes(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(16, commander(2, 0))
		before := l.Pair()
		table := before.Matches[1]
		leaver := l.Player(table.Seats[0].Player)
		s.Drop(leaver)
		s.Plan(leaver, 1, view.SitOut)
		after := l.Round(1)
		assert.Equal(t, 3, untouched(before, after))
		assert.ElementsMatch(t, shop.Seats(table)[1:], shop.Seats(tableOf(after, 3)))
		assert.Equal(t, table.Table, tableOf(after, 3).Table)

		s.Plan(l.Player(table.Seats[1].Player), 1, view.SitOut)
		assert.Equal(t, []int{3, 3, 4, 4}, tableSizes(l.Round(1)))
		assert.Equal(t, 2, untouched(before, l.Round(1)))
	})
}

func TestALatecomerFillsOneShortTableOrWaitsForOthers(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(10, commander(2, 0))
		before := l.Pair()
		arrive := func(name string) bool { return s.Plan(l.Add(players.PlayerInput{Name: name}), 1, view.Play).Placed }
		assert.True(t, arrive("Ada"))
		assert.Equal(t, 2, untouched(before, l.Round(1)))
		assert.True(t, arrive("Bo"))
		assert.False(t, arrive("Cy"))
		assert.False(t, arrive("Di"))
		assert.Equal(t, []int{4, 4, 4}, tableSizes(l.Round(1)))
		assert.True(t, arrive("Ed"))
		assert.Equal(t, []int{3, 4, 4, 4}, tableSizes(l.Round(1)))
	})
}

func TestPlayersSwapTablesAndAVoidTableIsNoMeeting(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(7, commander(2, 0))
		first := l.Pair()
		one, other := tableOf(first, 4).Seats[2].Player, tableOf(first, 3).Seats[0].Player
		_, err := s.Rounds.Swap(t.Context(), s.Staff, l.ID, 1, rounds.SwapInput{First: one, Second: other})
		require.NoError(t, err)
		swapped := l.Round(1)
		assert.Contains(t, shop.Seats(tableOf(swapped, 3)), one)
		assert.Contains(t, shop.Seats(tableOf(swapped, 4)), other)

		s.Void(tableOf(swapped, 4))
		s.Void(tableOf(swapped, 3))
		for _, match := range l.Pair().Matches {
			assert.Contains(t, match.Reason, "None of them have met before")
		}
	})
}

func TestACorrectedSemiFinalChangesOneSeatOfTheFinal(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(12, commander(1, 10))
		s.PlayTables(l.Pair().Matches...)
		semis := l.Pair()
		require.Equal(t, []int{4, 4}, tableSizes(semis))
		require.Len(t, semis.Byes, 2)
		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{TableSize: new(3)})
		shop.Refused(t, err, "bracket_started")
		s.PlayTables(semis.Matches...)
		l.Pair()

		semi := semis.Matches[0]
		_, err = s.Reports.Rule(t.Context(), s.Staff, semi.ID, reports.RulingInput{Seats: shop.Figures(semi, shop.Places(semi, 2)...).Seats, Reason: "Misread slip"})
		require.NoError(t, err)
		final := l.Round(3).Matches[0]
		assert.ElementsMatch(t, append(semis.Byes, semi.Seats[2].Player, semis.Matches[1].Seats[0].Player), shop.Seats(final))

		s.ReportFigures(final, shop.Places(final, 1)...)
		standings := l.Standings()
		assert.Equal(t, []string{final.Seats[1].Player}, standings.Champions)
		for rank, row := range standings.Rows[:4] {
			assert.Equal(t, final.Seats[(rank+1)%4].Player, row.Player)
			assert.NotEmpty(t, row.Bracket)
		}
	})
}

func TestTheSizeOfTablesFollowsTheGameUntilItIsChosenOrPlayed(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(6, shop.OfSystem(league.Magic))
		assert.Equal(t, 4, l.Change(leagues.SettingsInput{System: new(league.Commander)}).Seats())
		for _, bad := range []leagues.SettingsInput{{TableSize: new(1)}, {TableSize: new(9)}, {Format: new(league.RoundRobin)}} {
			_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, bad)
			shop.Invalid(t, err, "table_size")
		}
		assert.Equal(t, 2, l.Change(leagues.SettingsInput{System: new(league.Magic)}).Seats())
		s.Void(l.Pair().Matches[0])
		assert.Equal(t, 2, l.Change(leagues.SettingsInput{System: new(league.Commander)}).Seats())
		l.Change(leagues.SettingsInput{TableSize: new(3)})
		assert.Equal(t, []int{3, 3}, tableSizes(l.Pair()))
	})
}
