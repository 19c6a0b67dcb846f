package spreadsheets_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

func refusal(t *testing.T, s *shop.Shop, l *shop.League, file string) string {
	t.Helper()
	before := s.Dump("matches", "players", "rounds", "leagues")
	_, err := s.Spreadsheets.Import(t.Context(), s.Staff, l.ID, spreadsheets.ImportInput{File: []byte(file), AddPlayers: true})
	assert.Equal(t, before, s.Dump("matches", "players", "rounds", "leagues"))
	return shop.Refused(t, err, "invalid").Message
}

// swiss leaves Ann first, then Bo and Cy, and Di last.
const swiss = head + "1,Ann,Bo,5-3\n1,Cy,Di,5-3\n2,Ann,Cy,5-3\n2,Bo,Di,5-3\n"

func TestTheFilesCutStandsWhoeverMusterWouldSeed(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for _, round := range []string{"3", "Final"} {
			l := s.League(0, leagues.SettingsInput{Rounds: new(2), Cut: new(2)})
			paired := take(t, s, l, swiss+round+",Ann,Di,")
			assert.Contains(t, paired.Warnings[0], "leave Di out of the cut")
			assert.Equal(t, []int{4, 1}, []int{paired.Results, paired.ToPlay})
			assert.Equal(t, []string{"Ann v Di"}, pairs(l.Round(3)))

			assert.Equal(t, "Di", take(t, s, l, swiss+round+",Ann,Di,2-4").Standings[0].Name)
			assert.Equal(t, league.Finished, l.Get().Status)
			assert.NotContains(t, s.Dump("alerts"), "makes the cut")
		}
	})
}

func TestABracketIsTakenWholeAndGoesOn(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	const quarters = head + "1,A1,A2,W\n1,B1,B2,W\n1,C1,C2,W\n1,D1,D2,W (ff)\n"
	l := s.League(0, leagues.SettingsInput{Format: new(league.Elimination)})
	take(t, s, l, quarters+"2,A1,C1,W\n2,B1,D1,L\n")
	assert.ElementsMatch(t, []string{"A1", "D1"}, []string{l.Pair().Matches[0].Seats[0].Name, l.Round(3).Matches[0].Seats[1].Name})

	three := s.League(0, leagues.SettingsInput{Format: new(league.Elimination)})
	assert.Equal(t, "Cy", take(t, s, three, head+"Semi-final,Ann,Bo,W\nFinal,Cy,Ann,W").Standings[0].Name, "whose bye the file does not list")
}

func TestRoundsThatAreNoBracketAreNotTakenForTheCut(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	const semis = swiss + "3,Ann,Di,W\n3,Bo,Cy,W\n"
	for _, c := range []struct {
		rounds, cut int
		file, want  string
	}{
		{2, 2, semis, "Round 3 begins the league's cut of 2, and the file has 4 players in it"},
		{2, 2, swiss + "3,Ann,Bo,draw", "row 6: Round 3 is part of the bracket, where a game needs a winner"},
		{2, 2, swiss + "3,Ann,Bo,W\n4,Ann,Bo,W", "row 7: The bracket's earlier results do not lead to this game"},
		{2, 4, semis + "4,Ann,Cy,W", "row 8: The bracket's earlier results do not lead to this game"},
		{2, 4, semis + "4,Ann,Bo,W\n4,Cy,Di,W", "The bracket's earlier results do not lead to this game"},
		{2, 4, swiss + "Final,Ann,Bo,W", "no games in round 3"},
		{3, 2, swiss + "Final,Ann,Bo,W", "no games in round 3"},
		{2, 2, head + "1,Ann,Bo,W\n2,Ann,Bo,\n3,Ann,Bo,W", "round 2, table 1 has none"},
		{4, 0, swiss + "Final,Ann,Bo,W", "Give the league a cut of 2"},
	} {
		l := s.League(0, leagues.SettingsInput{Rounds: &c.rounds, Cut: &c.cut})
		assert.Contains(t, refusal(t, s, l, c.file), c.want)
	}
}

// crossTable has every game of so many players, each won by the one in the earlier row.
func crossTable(players int) (file string) {
	for i := range players {
		file += fmt.Sprint(",P", i)
	}
	for i := range players {
		file += fmt.Sprint("\nP", i)
		for j := range players {
			file += map[bool]string{true: ",2-1", false: ","}[j > i]
		}
	}
	return file
}

func TestACrossTableFillsTheRoundsOfAnyFormat(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	for players, rounds := range map[int]int{3: 3, 4: 3, 5: 5, 6: 5} {
		for format, last := range map[league.Format]int{league.Swiss: rounds, league.RoundRobin: rounds, league.Open: 1} {
			settings := leagues.SettingsInput{Format: &format}
			if format == league.Swiss {
				settings.Rounds = &rounds
			}
			l := s.League(0, settings)
			imported, played := take(t, s, l, crossTable(players)), 0
			for number := range last {
				for _, match := range l.Round(number + 1).Matches {
					require.Equal(t, matches.Final, match.Status)
					played++
				}
			}
			assert.Equal(t, []int{last, players * (players - 1) / 2}, []int{imported.CurrentRound, played}, format)
			assert.Equal(t, "P0", imported.Standings[0].Name)
			assert.Zero(t, take(t, s, l, crossTable(players)).Added)
		}
	}
	assert.Contains(t, refusal(t, s, s.League(0, leagues.SettingsInput{Rounds: new(2)}), crossTable(4)), "needs more than the league's 2 rounds")
}
