package league_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/cases"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func pointsByID(t *testing.T, file *league.File) map[string]int {
	t.Helper()
	points := map[string]int{}
	for id, row := range standingsByID(t, file) {
		points[id] = int(row.Points / scoring.Point)
	}
	return points
}

func prizeWinners(t *testing.T, file *league.File) (winners []string) {
	t.Helper()
	prizes, err := file.PrizeList()
	require.NoError(t, err)
	for _, prize := range prizes {
		winners = append(winners, prize.Winner)
	}
	return winners
}

func nextBye(t *testing.T, file *league.File) string {
	t.Helper()
	round, err := file.PairNext()
	require.NoError(t, err)
	return round.Games[len(round.Games)-1].Bye
}

func TestALeaversConcessionIsAFreeRound(t *testing.T) {
	file := numbered(league.Swiss, 6, 2)
	file.Games = []league.Game{won(1, "1", "2"), won(1, "3", "4"), won(1, "5", "6")}
	file.Adjustments = []league.Adjustment{{Player: "5", Points: -9 * scoring.Point, Reason: "So that they come last."}}
	file.Players[5].Dropped = true
	assert.Equal(t, "5", nextBye(t, file), "a game that the leaver played out is no free round")
	file.Games[2].Seats[1].Conceded = true
	assert.Contains(t, []string{"2", "4"}, nextBye(t, file))
	file.Players[5].Dropped, file.Players[5].Absent = false, []int{2}
	assert.Equal(t, "5", nextBye(t, file), "nor is the concession of someone who stays")
}

func TestTheReferenceConcessionEarnsNoBye(t *testing.T) {
	file, err := league.ParseFile(cases.Read(t, "concede-then-bye.json"))
	require.NoError(t, err)
	assert.NotContains(t, []string{"", "ed"}, nextBye(t, file))
}

func TestAVoidGameEarnsNothingAndIsNoMeeting(t *testing.T) {
	file := numbered(league.Swiss, 4, 3)
	file.Extras.Played = scoring.Point
	file.Games = []league.Game{won(1, "1", "2"), won(1, "3", "4"), won(2, "1", "3"), won(2, "2", "4"), won(3, "1", "4"), won(3, "2", "3")}
	file.Games[0].Void, file.Games[1].Void, file.Rounds = true, true, 4
	without := *file
	without.Games = file.Games[2:]
	assert.Equal(t, standingsByID(t, &without), standingsByID(t, file))
	round, err := file.PairNext()
	require.NoError(t, err)
	assert.Equal(t, "1-2 3-4", brief(round))
	assert.Empty(t, round.Notes, "neither is a rematch")
	assert.Equal(t, []int{1, 2}, []int{without.LeastVersion(), file.LeastVersion()})
}

func TestNobodyGoesOnFromABracketGameThatIsVoidOrMissedByBoth(t *testing.T) {
	for name, spoil := range map[string]func(*league.Game){
		"void": func(g *league.Game) { g.Void = true }, "missed": func(g *league.Game) { setWinner(g, ""); g.Forfeit = true },
	} {
		t.Run(name, func(t *testing.T) {
			file := numbered(league.Elimination, 4, 0)
			playNext(t, file)
			played := *file
			played.Games = slices.Clone(file.Games)
			playNext(t, &played)
			spoil(&played.Games[2])
			assert.Empty(t, prizeWinners(t, &played)[0], "a final that nobody won has no champion")

			spoil(&file.Games[0])
			final := playNext(t, file)
			require.Len(t, final.Games, 1)
			assert.Contains(t, idsOf(file.Games[1]), final.Games[0].Bye)
			assert.Equal(t, final.Games[0].Bye, prizeWinners(t, file)[0])
		})
	}
}

func TestTheDisqualifiedRankLastAndWinNothing(t *testing.T) {
	file := ladder(5)
	file.Cut = 4
	file.Adjustments = []league.Adjustment{{Player: "1", Table: scoring.HobbyTrack, Points: 500, Reason: "Painted."}}
	file.Awards = []league.Award{{Title: "Best painted", Player: "1"}}
	before := *file
	before.Players = slices.Clone(file.Players)
	file.Players[0].Disqualified = true
	round, err := file.PairNext()
	require.NoError(t, err)
	assert.Equal(t, "2-5 3-4", brief(round), "the cut takes the next player")

	playNext(t, &before)
	playNext(t, &before)
	file.Games = before.Games
	for _, track := range scoring.Tracks() {
		table, err := file.TrackTable(track, league.MaxRounds)
		require.NoError(t, err)
		assert.Equal(t, []any{"1", 5, true}, []any{table.Rows[4].Player, table.Rows[4].Rank, table.Rows[4].Disqualified}, track)
	}
	assert.Equal(t, []string{"2", "2", "", "", "3", "4"}, prizeWinners(t, file))
	bracket, err := file.Bracket()
	require.NoError(t, err)
	assert.Empty(t, bracket.Winner)
	assert.Equal(t, 1, bracket.Rounds[0].Games[0].Slots[0].Seed, "the tree keeps its seeds")
}

func TestANoShowIsNeitherPairedNorRanked(t *testing.T) {
	file := numbered(league.Swiss, 3, 2)
	file.Players[2].NoShow = true
	assert.NotContains(t, brief(playNext(t, file)), "3")
	assert.Equal(t, map[string]int{"1": 3, "2": 0}, pointsByID(t, file))
}

func TestARoundRobinLeavesOutAnEarlyLeaver(t *testing.T) {
	// The lowest id wins every game, and player 1 leaves.
	for name, tc := range map[string]struct {
		players, leavesAfter int
		omit                 bool
		want                 map[string]int
	}{
		"one game of three":         {4, 1, true, map[string]int{"1": 0, "2": 6, "3": 3, "4": 0}},
		"two games of three":        {4, 2, true, map[string]int{"1": 6, "2": 6, "3": 6, "4": 0}},
		"one of four, and the byes": {5, 2, true, map[string]int{"1": 0, "2": 12, "3": 9, "4": 6, "5": 3}},
		"exactly half":              {5, 3, true, map[string]int{"1": 9, "2": 12, "3": 9, "4": 9, "5": 6}},
		"without the setting":       {4, 1, false, map[string]int{"1": 3, "2": 9, "3": 6, "4": 0}},
	} {
		t.Run(name, func(t *testing.T) {
			file := numbered(league.RoundRobin, tc.players, 0)
			file.OmitEarlyLeavers = tc.omit
			for round := range file.TotalRounds() {
				file.Players[0].Dropped = round >= tc.leavesAfter
				playNext(t, file)
			}
			assert.Equal(t, tc.want, pointsByID(t, file))
			leavers, err := file.EarlyLeavers()
			require.NoError(t, err)
			assert.Equal(t, tc.want["1"] == 0, slices.Equal(leavers, []string{"1"}))
		})
	}
}

func TestAPlayerKeepsTheirTable(t *testing.T) {
	for _, format := range []league.Format{league.Swiss, league.RoundRobin, league.Elimination} {
		file := numbered(format, 8, 3)
		file.Players[0].Table, file.Players[5].Table = 3, 9
		for range 3 {
			round := playNext(t, file)
			taken := map[int]bool{}
			for _, game := range round.Games {
				assert.False(t, taken[game.Table], "%s: two games at table %d", format, game.Table)
				taken[game.Table] = true
				switch one, six := slices.Contains(idsOf(game), "1"), slices.Contains(idsOf(game), "6"); {
				case one && six:
					assert.Equal(t, 3, game.Table, format)
					assert.Contains(t, round.Notes, "6 keeps table 9, but plays at table 3: another player who keeps a table came first.")
				case one:
					assert.Equal(t, 3, game.Table, format)
				case six:
					assert.Equal(t, 9, game.Table, format)
				}
			}
		}
	}
}

func TestAKeptTableDoesNotReshapeABracket(t *testing.T) {
	file := ladder(8)
	file.Cut, file.Players[0].Table = 8, 4
	playNext(t, file)
	// With the seeds corrected, only the tables say where each game stands.
	file.Games[7].Seats[0].Points = new(scoring.Points(4))
	file.Games[6].Seats[0].Points = new(scoring.Points(0))
	round, err := file.PairNext()
	require.NoError(t, err)
	assert.Equal(t, "1-4 2-3", brief(round))
}

func TestAForecastSaysWhatALatecomerGets(t *testing.T) {
	file := numbered(league.RoundRobin, 5, 0)
	first, second := playNext(t, file), playNext(t, file)
	file.Players = append(file.Players, league.Player{ID: "6", Joined: 3})
	forecast, err := file.Forecast(2)
	require.NoError(t, err)
	assert.Equal(t, 3, forecast.Games["6"])
	hadTheBye := []string{first.Games[2].Bye, second.Games[2].Bye}
	assert.ElementsMatch(t, hadTheBye, forecast.Unmet["6"], "they take the bye's place")
	assert.Len(t, forecast.Unmet, 3, "nobody else loses a game")
	assert.Len(t, file.Games, 6)
}
