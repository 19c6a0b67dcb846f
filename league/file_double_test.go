package league_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
)

// seeded is a league in which each player's seeding is their id.
func seeded(format league.Format, players int) *league.File {
	file := numbered(format, players, 0)
	for i := range file.Players {
		file.Players[i].Seeding = i + 1
	}
	return file
}

// playOut plays every round that is left, the lowest id winning, and returns the games without the byes.
func playOut(t *testing.T, file *league.File) []league.Game {
	t.Helper()
	for {
		if _, err := file.PairNext(); errors.Is(err, league.ErrNoSuchRound) {
			return slices.DeleteFunc(slices.Clone(file.Games), func(g league.Game) bool { return g.Bye != "" })
		}
		playNext(t, file)
	}
}

func ranksOf(t *testing.T, file *league.File) (ranks []string) {
	t.Helper()
	rows, err := file.Standings()
	require.NoError(t, err)
	for _, row := range rows {
		ranks = append(ranks, fmt.Sprintf("%d:%s", row.Rank, row.Player))
	}
	return ranks
}

func TestDoubleEliminationPlacesInSeedOrderWithTwoRematches(t *testing.T) {
	for players := 4; players <= 16; players++ {
		file := seeded(league.DoubleElimination, players)
		games := playOut(t, file)
		require.Len(t, games, 2*players-2)
		met := map[[2]string]bool{}
		for i, game := range games {
			pair := [2]string(idsOf(game))
			assert.Equal(t, i >= len(games)-2, met[pair], "%d players: %v in round %d", players, pair, game.Round)
			met[pair] = true
		}
		for i, rank := range ranksOf(t, file) {
			assert.Equal(t, fmt.Sprintf("%d:%d", i+1, i+1), rank, "%d players", players)
		}
	}
}

func TestLosersDropInCrosswise(t *testing.T) {
	file := seeded(league.DoubleElimination, 8)
	assert.Equal(t, 7, file.TotalRounds(), "the second grand final counts until it is ruled out")
	for _, want := range []string{"1-8 4-5 2-7 3-6", "1-4 2-3 5-8 6-7", "1-2 3-5 4-6", "3-4", "2-3", "1-2"} {
		assert.Equal(t, want, brief(playNext(t, file)))
	}
	assert.Equal(t, 6, file.TotalRounds())
}

func TestTheLosersChampionMustWinTwice(t *testing.T) {
	for _, players := range []int{2, 3, 8} {
		file := seeded(league.DoubleElimination, players)
		playOut(t, file)
		setWinner(&file.Games[len(file.Games)-1], "2")
		bracket, err := file.Bracket()
		require.NoError(t, err)
		assert.Empty(t, bracket.Winner)
		assert.Len(t, playOut(t, file), 2*players-1)
		assert.Equal(t, []string{"1:1", "2:2"}, ranksOf(t, file)[:2])
		setWinner(&file.Games[len(file.Games)-1], "2")
		assert.Equal(t, []string{"1:2", "2:1"}, ranksOf(t, file)[:2])
	}
}

func TestAGameThatNobodyWinsCostsNobodyTheirSecondChance(t *testing.T) {
	for name, spoil := range map[string]func(*league.Game){"void": func(g *league.Game) { g.Void = true }, "missed": func(g *league.Game) { setWinner(g, "") }} {
		file := seeded(league.DoubleElimination, 4)
		playNext(t, file)
		setWinner(gameOf(file, 1, "4"), "4")
		spoil(gameOf(file, 1, "4"))
		assert.Equal(t, "1-2 3-4", brief(playNext(t, file)), name)
	}
}

func TestABracketThatEveryoneHasLeftNeedsNoSecondGrandFinal(t *testing.T) {
	file := seeded(league.DoubleElimination, 4)
	playNext(t, file)
	require.Equal(t, 5, file.TotalRounds())
	for i := range file.Players {
		file.Players[i].Dropped = true
	}
	assert.Equal(t, 4, file.TotalRounds())
}

func TestACutCanBeADoubleElimination(t *testing.T) {
	file := ladder(6)
	file.Cut, file.CutFormat = 4, league.DoubleElimination
	assert.Len(t, playOut(t, file), 6+6)
	assert.Equal(t, []string{"1:1", "2:2", "3:3", "4:4", "5:5", "6:6"}, ranksOf(t, file))
}

func TestTheLosersOfTheSemiFinalsPlayForThirdPlace(t *testing.T) {
	file := seeded(league.Elimination, 4)
	file.ThirdPlace = true
	playNext(t, file)
	assert.Equal(t, "1-2 3-4", brief(playNext(t, file)))
	setWinner(&file.Games[3], "4")
	assert.Equal(t, []string{"1:1", "2:2", "3:4", "4:3"}, ranksOf(t, file))

	file = seeded(league.Elimination, 3)
	file.ThirdPlace = true
	playNext(t, file)
	assert.Equal(t, "1-2", brief(playNext(t, file)), "three players have a third place without a game")
}

func TestACorrectionLeavesLaterGamesInTheirPlaces(t *testing.T) {
	file := seeded(league.DoubleElimination, 4)
	playNext(t, file)
	playNext(t, file)
	setWinner(&file.Games[0], "4")
	bracket, err := file.Bracket()
	require.NoError(t, err)
	assert.True(t, bracket.Rounds[0].Games[0].Crossed)
	var slots []string
	for _, game := range bracket.Rounds[1].Games {
		for _, slot := range game.Slots {
			slots = append(slots, slot.Seated+" for "+slot.Player)
		}
	}
	assert.Equal(t, []string{"1 for 4", "2 for 2", "4 for 1", "3 for 3"}, slots)
}

func TestGamesThatNameNoPlaceStillFindIt(t *testing.T) {
	for players := 3; players <= 17; players++ {
		file := seeded(league.DoubleElimination, players)
		for file.TotalRounds() > lastRound(file) {
			playNext(t, file)
			for i := range file.Games {
				file.Games[i].Place, file.Games[i].Table = 0, 0
			}
		}
		assert.Len(t, playOut(t, file), 2*players-2)
		assert.Equal(t, "3:3", ranksOf(t, file)[2])
	}
}

func lastRound(file *league.File) (last int) {
	for _, game := range file.Games {
		last = max(last, game.Round)
	}
	return last
}
