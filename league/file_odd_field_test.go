package league_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestEveryoneMeetsTheStandInOnceAndTheStandInIsNotRanked(t *testing.T) {
	for _, format := range []league.Format{league.Swiss, league.RoundRobin} {
		file := numbered(format, 8, 7)
		file.OddField, file.Players[7].StandIn = league.OddStandIn, true
		playAll(t, file, 7)
		assert.Len(t, meetings(file), 8*7/2)
		rows := standingsByID(t, file)
		assert.NotContains(t, rows, "8")
		assert.Equal(t, 7, rows["7"].Played)
		assert.Equal(t, 7, rows["7"].Rank)
	}
}

func TestTheStandInPlaysOnlyWhenNeededAndPresent(t *testing.T) {
	file := numbered(league.Swiss, 5, 2)
	file.OddField, file.Players[4].StandIn = league.OddStandIn, true
	assert.NotContains(t, brief(playNext(t, file)), "5")

	file.Players[0].Absent, file.Players[4].Absent = []int{2}, []int{2}
	round := playNext(t, file)
	assert.NotEmpty(t, round.Games[1].Bye)
	assert.Contains(t, round.Notes, "No stand-in is available, so the player left over has a bye.")
}

func TestGamesForThreeAreSharedOut(t *testing.T) {
	for _, c := range []struct {
		format          league.Format
		players, rounds int
		spread          int
	}{{league.Swiss, 3, 2, 0}, {league.Swiss, 9, 3, 0}, {league.Swiss, 13, 5, 1}, {league.Swiss, 41, 9, 1}, {league.RoundRobin, 7, 7, 2}} {
		file := numbered(c.format, c.players, c.rounds)
		file.OddField = league.OddThreeWay
		trios := map[string]int{}
		for range c.rounds {
			round := playNext(t, file)
			require.Len(t, round.Games, c.players/2)
			var seated []string
			for _, game := range round.Games {
				for _, id := range idsOf(game) {
					seated, trios[id] = append(seated, id), trios[id]+len(game.Seats)-2
				}
			}
			require.Len(t, seated, c.players)
		}
		counts := slices.Sorted(maps.Values(trios))
		assert.LessOrEqual(t, counts[len(counts)-1]-counts[0], c.spread, "%+v: %v", c, counts)
		if c.format == league.Swiss && c.players > 3 {
			assert.Equal(t, 1, slices.Max(slices.Collect(maps.Values(meetings(file)))), "%+v has a rematch", c)
		}
	}
}

func TestInAGameForThreeEachIsTheOthersOpponent(t *testing.T) {
	file := numbered(league.Swiss, 3, 1)
	file.OddField, file.Tiebreaks = league.OddThreeWay, []scoring.Tiebreak{scoring.Buchholz}
	playNext(t, file)
	rows := standingsByID(t, file)
	assert.Equal(t, 3*scoring.Point, rows["1"].Points)
	assert.Equal(t, "3", rows["2"].Tiebreak(scoring.Buchholz).String())
	assert.Equal(t, "3", rows["3"].Tiebreak(scoring.Buchholz).String())
}
