package rounds_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestATeamIsSeededByWhereItsMembersFinished(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		earlier, next := s.TeamLeague(2, league.Doubles, 2, leagues.SettingsInput{}), s.TeamLeague(0, league.Doubles, 2, leagues.SettingsInput{})
		match := earlier.Pair().Matches[0]
		s.Decide(match, 1)
		var teams []string
		for side, name := range []string{"Losers", "Winners"} {
			next.Add(players.PlayerInput{Name: "New " + name, Team: name})
			teams = append(teams, next.Add(players.PlayerInput{Person: earlier.Members(match.Seats[side].Player)[1].Person, Team: name}).Team)
		}
		require.NoError(t, shop.Failure(s.Rounds.Seed(t.Context(), s.Staff, next.ID, rounds.SeedingInput{FromLeague: earlier.ID})))
		for side, want := range []int{2, 1} {
			team, err := s.Players.Team(t.Context(), s.Staff, teams[side])
			require.NoError(t, err)
			assert.Equal(t, want, team.Seeding)
		}
	})
}
