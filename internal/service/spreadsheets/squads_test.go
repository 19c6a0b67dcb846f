package spreadsheets_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

func TestASheetOfMembersGamesShowsWhichSquadsMet(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(3, league.Squads, 2, leagues.SettingsInput{})
		const sheet = head + "1,Player 1a,Player 2b,5-3\n1,Player 2a,Player 1b,1-4\n1,Team 3,BYE,\n2,Player 3a,Player 1a,2-2\n2,Player 3b,Player 1b,\n"
		imported := take(t, s, l, sheet)
		assert.Equal(t, []int{3, 1, 1}, []int{imported.Results, imported.Byes, imported.ToPlay})
		assert.Equal(t, []string{"Team 1 v Team 2", "Player 1a v Player 2b", "Player 1b v Player 2a"}, pairs(l.Round(1)))
		assert.Equal(t, matches.Win, l.Round(1).Matches[0].Seats[0].Outcome)
		assert.Zero(t, take(t, s, l, sheet).Added)

		assert.Equal(t, 1, take(t, s, l, head+"2,Player 1b,Player 3b,0-1\n").Results)
		assert.Equal(t, matches.Final, l.Round(2).Matches[0].Status)
		assert.Equal(t, "Team 3", l.Standings().Rows[0].Name)
	})
}

func TestASheetMatchesUpSquadsThatWerePaired(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(2, league.Squads, 2, leagues.SettingsInput{})
		s.MatchUp(l.Pair().Matches[0])
		imported := take(t, s, l, head+"1,Player 1a,Player 2b,5-3\n")
		assert.Contains(t, imported.Warnings[0], "have only 1 of their games")
		take(t, s, l, head+"1,Player 1b,Player 2a,5-3\n")
		assert.Len(t, l.Round(1).Matches, 3)
		assert.Equal(t, matches.Final, l.Round(1).Matches[0].Status)
	})
}

func TestASheetThatDoesNotFitItsSquadsIsRefused(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(3, league.Squads, 2, leagues.SettingsInput{})
		l.Add(players.PlayerInput{Name: "Loner"})
		const first = "1,Player 1a,Player 2a,5-3\n"
		for rows, cause := range map[string]string{
			"1,Player 1a,Player 1b,5-3\n":                              "both in Team 1",
			"1,Player 1a,Team 2,5-3\n":                                 "one is a squad",
			"1,Player 1a,Loner,5-3\n":                                  `called "Loner"`,
			"1,Team 1,Team 2,2-0\n":                                    "Give a row for each",
			first + "1,Player 3a,BYE,\n":                               "Write Team 3 for Player 3a",
			first + "1,Player 1b,Player 3a,5-3\n":                      "Team 1 already has a game",
			first + "1,Player 1a,Player 2b,5-3\n":                      "Player 1a already has a game",
			first + "1,Player 1b,Player 2b,5-3\n1,Team 1,Team 2,0-2\n": "give Team 1 a win against Team 2",
		} {
			assert.Contains(t, refusal(t, s, l, head+rows), cause)
		}
	})
}

func TestTheResultsOfTeamsAreImportedAsTheyWereExported(t *testing.T) {
	for _, play := range []league.TeamPlay{league.Doubles, league.Squads} {
		for _, format := range []league.Format{league.Swiss, league.Elimination} {
			t.Run(fmt.Sprint(play, " ", format), func(t *testing.T) {
				shop.Each(t, func(t *testing.T, s *shop.Shop) {
					settings := leagues.SettingsInput{Format: &format}
					from, to := s.TeamLeague(5, play, 3, settings), s.TeamLeague(5, play, 3, settings)
					from.Add(players.PlayerInput{Name: "Loner"})
					playTwoRounds(t, s, from, play)
					file, err := s.Standings.Spreadsheet(t.Context(), s.Staff, from.ID, "results.csv")
					require.NoError(t, err)
					assert.Zero(t, take(t, s, from, string(file.Content)).Added)
					take(t, s, to, string(file.Content))
					assert.ElementsMatch(t, records(from), records(to))
					assert.Equal(t, 3, to.Pair().Number)
				})
			})
		}
	}
}

// playTwoRounds has the last match of the second ruled unplayed.
func playTwoRounds(t *testing.T, s *shop.Shop, l *shop.League, play league.TeamPlay) {
	for round := range 2 {
		for i, match := range l.Pair().Matches {
			switch {
			case round == 1 && i == 1:
				_, err := s.Deadlines.RuleUnplayed(t.Context(), s.Staff, match.ID, deadlines.UnplayedInput{Ruling: league.OneTried, Player: match.Seats[0].Player})
				require.NoError(t, err)
			case play == league.Doubles:
				s.Decide(match, 0)
			default:
				for j, board := range s.MatchUp(match) {
					s.Decide(board, j%2)
				}
			}
		}
	}
}

func records(l *shop.League) (lines []string) {
	for _, row := range l.Standings().Rows {
		lines = append(lines, fmt.Sprint(row.Name, " ", row.Points, row.Wins, row.Losses, row.Byes, row.Tiebreaks))
	}
	return lines
}
