package league_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
)

func TestPairNextSetsAwardedByesAside(t *testing.T) {
	file := simulatedFile(t, 5, 3, 0, 1)
	file.Games = []league.Game{{Round: 1, Bye: "0"}}
	round, err := file.PairNext()
	require.NoError(t, err)
	require.Len(t, round.Games, 2)
	assert.ElementsMatch(t, []int{1, 2, 3, 4}, playersOf([]pair{pairOf(round.Games[0]), pairOf(round.Games[1])}))
	assert.Equal(t, []string{"0 already has a bye in this round."}, round.Notes)

	file.Games = append(file.Games, league.Game{Round: 1, Bye: "1"}, league.Game{Round: 1, Bye: "2"}, league.Game{Round: 1, Bye: "3"})
	round, err = file.PairNext()
	require.NoError(t, err)
	assert.Equal(t, []league.Game{{Round: 1, Bye: "4", Reason: "Nobody else is left to pair."}}, round.Games)

	file.Games = append(file.Games, round.Games...)
	round, err = file.PairNext()
	require.NoError(t, err)
	assert.Equal(t, 2, round.Number)
}

func TestPairNextStopsAfterTheLastRound(t *testing.T) {
	_, err := simulatedFile(t, 4, 2, 2, 1).PairNext()
	require.ErrorIs(t, err, league.ErrNoSuchRound)
	assert.ErrorContains(t, err, "rounds are 1 to 2, and this would be round 3")
}

func TestTheSeedDecidesAndTheOrderOfTheFileDoesNot(t *testing.T) {
	file := simulatedFile(t, 21, 6, 2, 1)
	first, err := file.PairNext()
	require.NoError(t, err)
	slices.Reverse(file.Players)
	slices.Reverse(file.Games)
	again, err := file.PairNext()
	require.NoError(t, err)
	assert.Equal(t, first, again)

	file.Seed++
	other, err := file.PairNext()
	require.NoError(t, err)
	assert.NotEqual(t, first, other)
}

func TestOnlyFinishedGamesAndByesCount(t *testing.T) {
	file := parsed(t, fileWithGame(`{"round": 1, "seats": [{"player": "a", "points": 9}, {"player": "b"}]}, {"round": 1, "bye": "c"},
		{"round": 2, "seats": [{"player": "a", "outcome": "loss", "points": 0.5}, {"player": "b", "outcome": "win", "points": 0}]}`))
	rows, err := file.Standings()
	require.NoError(t, err)
	var got []string
	for _, row := range rows {
		got = append(got, row.Player+" "+row.Points.String())
	}
	assert.Equal(t, []string{"c 3", "a 0.5", "b 0"}, got)
}
