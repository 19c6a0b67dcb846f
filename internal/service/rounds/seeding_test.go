package rounds_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

var divisions = leagues.SettingsInput{Format: new(league.RoundRobin), Groups: new(2), Cut: new(4)}

func groupsOf(t *testing.T, s *shop.Shop, l *shop.League) (groups []int) {
	t.Helper()
	seeding, err := s.Rounds.Seeding(t.Context(), s.Staff, l.ID)
	require.NoError(t, err)
	for _, player := range seeding.Players {
		groups = append(groups, player.Group)
	}
	return groups
}

func moveTo(t *testing.T, s *shop.Shop, l *shop.League, player shop.Player, group int) error {
	t.Helper()
	return shop.Failure(s.Rounds.Seed(t.Context(), s.Staff, l.ID, rounds.SeedingInput{Players: []rounds.PlayerSeeding{{Player: player.ID, Group: &group}}}))
}

func TestStaffMoveAPlayerBetweenGroupsUntilTheyArePaired(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(6, divisions)
		l.SeedInOrder()
		assert.Equal(t, []int{1, 2, 2, 1, 1, 2}, groupsOf(t, s, l))
		require.NoError(t, moveTo(t, s, l, l.Players[0], 2))
		assert.Equal(t, []int{2, 2, 2, 1, 1, 2}, groupsOf(t, s, l), "nobody else moves")
		shop.Invalid(t, moveTo(t, s, l, l.Players[0], 3), "players[0].group")

		require.NoError(t, moveTo(t, s, l, l.Players[3], 2))
		_, err := s.Rounds.Pair(t.Context(), s.Staff, l.ID, rounds.PairInput{Number: 1})
		assert.Contains(t, shop.Refused(t, err, "too_few_players").Message, "Group A has 1")
		_, err = s.Rounds.Seed(t.Context(), s.Staff, l.ID, rounds.SeedingInput{Redraw: true})
		require.NoError(t, err)

		l.Pair()
		shop.Refused(t, moveTo(t, s, l, l.Players[0], 2), "league_started")
		late := l.Add(players.PlayerInput{Name: "Lou Late"})
		s.Drop(l.Players[1])
		require.NoError(t, moveTo(t, s, l, late, 1))
		assert.Equal(t, []int{1, 2, 2, 1, 1, 2, 1}, groupsOf(t, s, l))
		assert.Contains(t, shop.Seats(l.Pair().Matches...), late.ID)
	})
}

func TestFewerGroupsAreDrawnAfresh(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(6, leagues.SettingsInput{Groups: new(3)})
		l.SeedInOrder()
		require.NoError(t, moveTo(t, s, l, l.Players[0], 3))
		l.Change(leagues.SettingsInput{Groups: new(2)})
		assert.Equal(t, []int{1, 2, 2, 1, 1, 2}, groupsOf(t, s, l))
		l.Pair()
		_, err := s.Rounds.Swap(t.Context(), s.Staff, l.ID, 1, rounds.SwapInput{First: l.Players[0].ID, Second: l.Players[1].ID})
		shop.Invalid(t, err, "second")
	})
}

func TestACorrectionInAGroupChangesWhoMakesTheCut(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(6, divisions)
		l.SeedInOrder()
		p, decider := l.Players, view.Match{}
		for range 3 {
			for _, match := range l.Pair().Matches {
				first, second := l.Seated(match)
				better := 0
				if slices.Index(shop.IDs(p...), first.ID) > slices.Index(shop.IDs(p...), second.ID) {
					better = 1
				}
				award(t, s, l, match, better)
				if seats := shop.Seats(match); slices.Contains(seats, p[3].ID) && slices.Contains(seats, p[4].ID) {
					decider = match
				}
			}
		}
		assert.Equal(t, shop.IDs(p[0], p[2], p[1], p[3]), shop.Seats(l.Pair().Matches...))
		table := l.Standings().Groups[1]
		assert.Equal(t, []any{"Group B", p[2].ID, 2}, []any{table.Name, table.Rows[1].Player, table.Rows[1].Rank})

		award(t, s, l, decider, slices.Index(shop.Seats(decider), p[4].ID))
		assert.ElementsMatch(t, shop.IDs(p[0], p[2], p[1], p[4]), shop.Seats(l.Round(4).Matches...))
		s.Disqualify(p[2])
		assert.ElementsMatch(t, shop.IDs(p[0], p[5], p[1], p[4]), shop.Seats(l.Round(4).Matches...), "the group's next player moves up")
	})
}

func TestSeedingIsTakenFromAnEarlierLeague(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		earlier := s.League(4, double)
		earlier.Play(toGrandFinal(earlier))
		l := s.League(1, double)
		fourth, second := l.Add(players.PlayerInput{Person: earlier.Players[3].Person}), l.Add(players.PlayerInput{Person: earlier.Players[1].Person})
		seeding, err := s.Rounds.Seed(t.Context(), s.Staff, l.ID, rounds.SeedingInput{FromLeague: earlier.ID})
		require.NoError(t, err)
		for i, want := range []view.SeededPlayer{{Player: second.ID, Seeding: 1}, {Player: fourth.ID, Seeding: 2}, {Player: l.Players[0].ID}} {
			want.Name = seeding.Players[i].Name
			assert.Equal(t, want, seeding.Players[i])
		}
		foreign := s.Rival().League(2, double)
		foreign.Pair()
		_, err = s.Rounds.Seed(t.Context(), s.Staff, l.ID, rounds.SeedingInput{FromLeague: foreign.ID})
		shop.Invalid(t, err, "from_league")

		assert.Equal(t, []string{second.ID}, l.Pair().Byes)
		_, err = s.Players.Update(t.Context(), s.Staff, fourth.ID, players.PlayerUpdate{Seeding: new(1)})
		shop.Refused(t, err, "league_started")
	})
}
