package rounds_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// squadResult reads like "final: win 2, loss 1".
func squadResult(s *shop.Shop, match view.Match) string {
	shown := s.Match(match.ID)
	if shown.Seats[0].Score == nil {
		return string(shown.Status)
	}
	return fmt.Sprintf("%s: %s %d, %s %d", shown.Status, shown.Seats[0].Outcome, *shown.Seats[0].Score, shown.Seats[1].Outcome, *shown.Seats[1].Score)
}

func TestSquadsGamesAddUpAndFollowEveryCorrection(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(2, league.Squads, 3, leagues.SettingsInput{Rounds: new(1)})
		match := l.Pair().Matches[0]
		ours, theirs := l.Members(match.Seats[0].Player), l.Members(match.Seats[1].Player)
		lineup := func(order ...int) (in rounds.LineupInput) {
			for i, at := range order {
				in.Boards = append(in.Boards, rounds.BoardInput{Players: []string{theirs[at].ID, ours[i].ID}})
			}
			return in
		}
		matchUp := func(by shop.Player, order ...int) (view.Lineup, error) {
			return s.Rounds.MatchUp(t.Context(), by.Actor, match.ID, lineup(order...))
		}
		shop.Refused(t, shop.Failure(matchUp(ours[1], 0, 1, 2)), "forbidden")
		assert.ErrorContains(t, shop.Failure(matchUp(ours[0], 0, 0, 2)), theirs[0].Name+" is on both board 1 and board 2")
		shop.Invalid(t, shop.Failure(matchUp(ours[0], 0, 1)), "boards")
		shop.Refused(t, shop.Failure(s.Reports.Submit(t.Context(), ours[0].Actor, match.ID, shop.Win(l.Team(match.Seats[0]), l.Team(match.Seats[1])))), "squads_match")
		first, err := matchUp(ours[0], 0, 1, 2)
		require.NoError(t, err)

		l.Play(first.Boards[0])
		shop.Refused(t, shop.Failure(matchUp(theirs[0], 1, 0, 2)), "match_reported")
		shop.Refused(t, shop.Failure(s.Rounds.TakeBack(t.Context(), s.Staff, l.ID, 1)), "round_reported")
		second, err := matchUp(theirs[0], 0, 2, 1)
		require.NoError(t, err)
		assert.Equal(t, first.Boards[0].ID, second.Boards[0].ID)
		s.Decide(second.Boards[1], 0)
		assert.Equal(t, "open", squadResult(s, match))
		s.Decide(second.Boards[2], 1)
		assert.Equal(t, "final: win 2, loss 1", squadResult(s, match))
		assert.Equal(t, []string{match.Seats[0].Player}, l.Standings().Champions)

		s.Decide(second.Boards[1], 1)
		assert.Equal(t, "final: loss 1, win 2", squadResult(s, match))
		s.Void(second.Boards[1])
		assert.Equal(t, "final: draw 1, draw 1", squadResult(s, match))
		s.Undo(second.Boards[2])
		assert.Equal(t, "open", squadResult(s, match))
		assert.Equal(t, league.Running, l.Get().Status)
		s.Decide(second.Boards[2], 0)

		players := func() scoring.Points {
			table, err := s.Standings.Table(t.Context(), s.Staff, l.ID, view.PlayersTable, standings.Latest)
			require.NoError(t, err)
			require.Len(t, table.Rows, 6)
			return table.Rows[0].Points
		}
		assert.Equal(t, 3*scoring.Point, players())
		s.Void(match)
		assert.Zero(t, players()+l.Standings().Rows[0].Points)
		s.Undo(match)
		assert.Equal(t, "final: win 2, loss 0", squadResult(s, match))
	})
}

func TestASquadPlaysShortOrForfeits(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		settings := shop.OfSystem(league.WTC)
		l := s.TeamLeague(4, league.Squads, 3, settings)
		round := l.Pair()
		short, forfeited := round.Matches[0], round.Matches[1]
		s.Drop(l.Members(short.Seats[1].Player)[0])
		boards := s.MatchUp(short)
		require.Len(t, boards, 2)
		vp := func(primary int) scoring.Values {
			return scoring.Values{"primary": primary, "secondary": 0, "painted": 0}
		}
		s.ReportFigures(boards[0], vp(0), vp(50))
		s.ReportFigures(boards[1], vp(20), vp(20))
		assert.Equal(t, "final: draw 31, draw 29", squadResult(s, short))
		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{Teams: &league.TeamRules{Play: league.Squads, Size: 3, Margin: new(2 * scoring.Point)}})
		require.NoError(t, err)
		assert.Equal(t, "final: win 31, loss 29", squadResult(s, short))

		assert.Equal(t, 4, s.MatchUp(forfeited)[0].Table)
		_, err = s.Deadlines.RuleUnplayed(t.Context(), s.Staff, forfeited.ID, deadlines.UnplayedInput{Ruling: league.OneTried, Player: forfeited.Seats[0].Player})
		require.NoError(t, err)
		assert.Len(t, l.Round(1).Matches, 4, "the unplayed boards go with the forfeit")
		for _, row := range l.Standings().Rows[:2] {
			assert.Equal(t, 2*scoring.Point, row.Points, "a forfeit earns what a squad's win does")
		}
	})
}

func TestACorrectedBoardReachesTheBracket(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(4, league.Squads, 3, leagues.SettingsInput{Format: new(league.Elimination)})
		semis := l.Pair().Matches
		var decisive view.Match
		for _, semi := range semis {
			for i, board := range s.MatchUp(semi) {
				s.Decide(board, i%2)
				decisive = board
			}
		}
		final := l.Pair().Matches[0]
		s.MatchUp(final)
		s.Decide(decisive, 1)
		assert.Contains(t, shop.Seats(l.Round(2).Matches...), semis[1].Seats[1].Player)
		assert.Len(t, l.Round(2).Matches, 1, "the other squad is matched up afresh")

		played := s.MatchUp(final)[0]
		s.Decide(played, 0)
		s.Decide(decisive, 0)
		assert.Contains(t, shop.Seats(l.Round(2).Matches...), semis[1].Seats[1].Player, "a squad that has begun stays until staff rule")
		_, err := s.Rounds.RuleOnBracket(t.Context(), s.Staff, l.ID, rounds.BracketRulingInput{Match: final.ID, Replay: true, Reason: "Wrong squad"})
		require.NoError(t, err)
		assert.True(t, s.Match(played.ID).Void)
		for _, board := range s.MatchUp(final) {
			draw := matches.Result{{Player: board.Seats[0].Player, Outcome: matches.Draw}, {Player: board.Seats[1].Player, Outcome: matches.Draw}}
			_, err := s.Reports.Submit(t.Context(), s.Staff, board.ID, reports.ReportInput{Seats: draw})
			require.NoError(t, err)
		}
		assert.Len(t, l.Standings().Champions, 1, "when all is level the better seed goes on")
	})
}

// Through drops and corrections a season reaches its end, and what is stored agrees with the league's file.
func TestSeasonsOfTeamsInEveryFormat(t *testing.T) {
	for name, settings := range map[string]leagues.SettingsInput{
		"swiss with a cut":   {Rounds: new(2), Cut: new(2)},
		"round robin":        {Format: new(league.RoundRobin)},
		"double elimination": {Format: new(league.DoubleElimination)},
		"groups":             {Format: new(league.RoundRobin), Groups: new(2), Cut: new(2)},
	} {
		for _, play := range []league.TeamPlay{league.Doubles, league.Squads} {
			t.Run(name+" "+string(play), func(t *testing.T) {
				t.Parallel()
				s := shop.New(t, testkit.SQLite(t))
				l := s.TeamLeague(5, play, 2, settings)
				random := rand.New(rand.NewPCG(uint64(len(name)), uint64(len(play))))
				for !l.Get().Closed {
					playTeamRound(t, s, l, random)
				}
				assert.Equal(t, league.Finished, l.Get().Status)
				requireSameAsFile(t, s, l)
			})
		}
	}
}

func playTeamRound(t *testing.T, s *shop.Shop, l *shop.League, random *rand.Rand) {
	t.Helper()
	round := l.Pair()
	var games []view.Match
	for _, match := range round.Matches {
		if match.Boards == 0 {
			games = append(games, match)
		} else {
			games = append(games, s.MatchUp(match)...)
		}
	}
	for _, game := range games {
		s.Decide(game, random.IntN(2))
	}
	if len(games) > 0 {
		s.Decide(games[random.IntN(len(games))], random.IntN(2))
	}
	if round.Number == 1 {
		s.Drop(l.Team(round.Matches[0].Seats[random.IntN(2)]))
		s.Drop(l.Members(round.Matches[len(round.Matches)-1].Seats[0].Player)[1])
	}
}

func requireSameAsFile(t *testing.T, s *shop.Shop, l *shop.League) {
	t.Helper()
	download, err := s.Standings.File(t.Context(), s.Staff, l.ID)
	require.NoError(t, err)
	file, err := league.ParseFile(download.Content)
	require.NoError(t, err)
	rows, err := file.Standings()
	require.NoError(t, err)
	require.Len(t, rows, 5)
	wins := map[string]int{}
	for round := 1; round <= l.Get().CurrentRound; round++ {
		for _, match := range l.Round(round).Paired().Matches {
			for _, seat := range match.Seats {
				if seat.Outcome == matches.Win {
					wins[seat.Player]++
				}
			}
		}
	}
	for i, row := range l.Standings().Rows {
		assert.Equal(t, rows[i].Player, row.Player)
		if !file.OmitEarlyLeavers {
			assert.Equal(t, wins[row.Player], row.Wins)
		}
	}
}

func TestSquadsOfARoundRobinCanPlayEarly(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(4, league.Squads, 2, leagues.SettingsInput{Format: new(league.RoundRobin)})
		first := l.Pair().Matches
		captain := l.Members(first[0].Seats[0].Player)[0]
		early, err := s.Rounds.PlayEarly(t.Context(), captain.Actor, l.ID, rounds.EarlyInput{Round: 2})
		require.NoError(t, err)
		l.Play(s.MatchUp(early)...)
		assert.Equal(t, "final: win 2, loss 0", squadResult(s, early))
		table, err := s.Standings.Table(t.Context(), s.Staff, l.ID, view.PlayersTable, standings.Latest)
		require.NoError(t, err)
		assert.Equal(t, 1, table.Rows[0].Wins)
	})
}
