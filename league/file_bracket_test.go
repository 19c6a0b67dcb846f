package league_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func cutOf(players, cut int) *league.File {
	file := ladder(players)
	file.Cut = cut
	return file
}

func bracketOf(t *testing.T, file *league.File) *league.Bracket {
	t.Helper()
	bracket, err := file.Bracket()
	require.NoError(t, err)
	return bracket
}

func gameOf(file *league.File, round int, player string) *league.Game {
	return &file.Games[slices.IndexFunc(file.Games, func(game league.Game) bool {
		return game.Round == round && slices.Contains(idsOf(game), player)
	})]
}

func TestACutKeepsTheTopSeedsApartAndGivesThemTheByes(t *testing.T) {
	assert.Equal(t, []string{"1-8 4-5 2-7 3-6", "1-4 2-3", "1-2"}, playAll(t, cutOf(10, 8), 3))
	assert.Equal(t, []string{"4-5 3-6 1 2", "1-4 2-3", "1-2"}, playAll(t, cutOf(10, 6), 3))
	assert.Equal(t, 1+2, cutOf(3, 8).TotalRounds())
}

func TestEliminationEndsWithOneUnbeatenPlayer(t *testing.T) {
	for players := 2; players <= 19; players++ {
		file := numbered(league.Elimination, players, 6)
		assert.False(t, bracketOf(t, file).Started)
		playAll(t, file, file.TotalRounds())
		assert.Equal(t, "1", bracketOf(t, file).Winner)
		for id, row := range standingsByID(t, file) {
			assert.Equal(t, min(index(id)-1, 1), row.Losses, "%s of %d", id, players)
			assert.Equal(t, id == "1", row.Rank == 1)
		}
		_, err := file.PairNext()
		require.ErrorIs(t, err, league.ErrNoSuchRound)
	}
}

func TestACutFollowsARoundRobin(t *testing.T) {
	file := numbered(league.RoundRobin, 6, 2)
	file.Cut = 4
	assert.Equal(t, []string{"1-4 2-3", "1-2"}, playAll(t, file, file.TotalRounds())[file.RegularRounds():])
}

func TestTheSeedOrdersPlayersWhoAreLevelAtTheCut(t *testing.T) {
	draws := map[string]bool{}
	for seed := range int64(5) {
		file := numbered(league.Elimination, 8, 0)
		file.Seed = seed
		first, err := file.PairNext()
		require.NoError(t, err)
		slices.Reverse(file.Players)
		assert.Equal(t, brief(first), brief(playNext(t, file)))
		draws[brief(first)] = true
	}
	assert.Len(t, draws, 5)
}

func TestADropBeforeTheCutMovesOthersUpAndOneAfterIsAWalkover(t *testing.T) {
	file := cutOf(9, 8)
	file.Players[0].Dropped = true
	assert.Equal(t, "2-9 5-6 3-8 4-7", brief(playNext(t, file)))
	file.Players[0].Dropped = false
	file.Players[1].Dropped, file.Players[2].Dropped = true, true
	assert.Equal(t, []string{"5 4", "4-5"}, playAll(t, file, 2))
}

func TestAnUnfinishedGameBlocksABracket(t *testing.T) {
	for _, round := range []int{1, 2} {
		file := cutOf(4, 4)
		playAll(t, file, round-1)
		game := gameOf(file, round, "2")
		game.Seats[0].Outcome, game.Seats[1].Outcome = "", ""
		_, err := file.PairNext()
		require.ErrorIs(t, err, league.ErrBracketUnfinished)
	}
	_, err := cutOf(4, 4).PairRound(3)
	require.ErrorIs(t, err, league.ErrBracketUnfinished)
}

func TestADrawSendsTheBetterSeedOnAndADoubleLossNobody(t *testing.T) {
	file := cutOf(4, 4)
	playNext(t, file)
	setWinner(gameOf(file, 2, "1"), "nobody")
	drawn := gameOf(file, 2, "2")
	drawn.Seats[0].Outcome, drawn.Seats[1].Outcome = scoring.Draw, scoring.Draw
	assert.Equal(t, "2", brief(playNext(t, file)))
	assert.Equal(t, "2", bracketOf(t, file).Winner)
}

func TestACorrectedWinnerShowsWhoBelongsInTheNextGame(t *testing.T) {
	file := cutOf(8, 8)
	playAll(t, file, 2)
	setWinner(gameOf(file, 2, "4"), "5")
	semi := bracketOf(t, file).Rounds[1].Games[0]
	assert.Equal(t, []league.BracketSlot{{Player: "1", Seed: 1, Seated: "1"}, {Player: "5", Seed: 5, Seated: "4"}}, semi.Slots)
	assert.True(t, semi.Slots[1].Misplaced())

	file.Games = slices.Delete(file.Games, semi.Game, semi.Game+1)
	round, err := file.PairRound(3)
	require.NoError(t, err)
	assert.Equal(t, "1-5", brief(round))
	assert.Equal(t, 1, round.Games[0].Table)
}

func TestACorrectionBeforeTheCutLeavesAStartedBracketAsItIs(t *testing.T) {
	file := cutOf(9, 8)
	playNext(t, file)
	gameOf(file, 1, "9").Seats[0].Points = new(scoring.Point)
	gameOf(file, 1, "4").Seats[0].Points = new(scoring.Point / 2)
	assert.Equal(t, "4-1 2-3", brief(playNext(t, file)))
}

func TestACorrectionBeforeTheCutNeverPartsThoseWhoHaveMetInIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 300 {
		file := cutOf(5+trial%12, 16)
		file.Players[random.IntN(5)].Absent = []int{3}
		playAll(t, file, 2)
		for _, game := range file.Games[:len(file.Players)-1] {
			game.Seats[0].Points = new(scoring.Points(random.IntN(20)))
		}
		for _, round := range bracketOf(t, file).Rounds {
			for _, game := range round.Games {
				require.False(t, slices.ContainsFunc(game.Slots, league.BracketSlot.Misplaced), "trial %d", trial)
			}
		}
		playOut(t, file)
		rows, err := file.Standings()
		require.NoError(t, err, "trial %d", trial)
		for _, row := range rows[1:] {
			away := file.Players[index(row.Player)-1].Absent != nil
			require.True(t, row.Losses == 1 || away, "trial %d: player %s lost %d games", trial, row.Player, row.Losses)
		}
	}
}

func TestFinalPlacesFollowTheBracket(t *testing.T) {
	file := cutOf(5, 2)
	file.Points.Win = 0
	playNext(t, file)
	setWinner(gameOf(file, 2, "2"), "2")
	table, err := file.Table()
	require.NoError(t, err)
	assert.Equal(t, "2", table.Rows[0].Player)
	assert.Less(t, table.Rows[0].Points, table.Rows[1].Points)
	explanation, _ := table.Explain("1")
	assert.Contains(t, explanation.Above.Reason, "The bracket decides")

	before, err := file.TableAfter(1)
	require.NoError(t, err)
	assert.Equal(t, "1", before.Rows[0].Player)
}
