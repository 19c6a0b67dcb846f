package pairing_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/matches/pairing"
)

// fieldOf ranks players A, B and so on in that order, after the given rounds of games.
func fieldOf(points []int64, rounds ...[][2]int) pairing.Field {
	field := pairing.Field{Round: len(rounds) + 1}
	for i, whole := range points {
		name := string(rune('A' + i))
		field.Players = append(field.Players, pairing.Player{ID: name, Name: name, Points: whole * 100, Rank: i + 1})
	}
	for i, games := range rounds {
		for _, game := range games {
			for side, own := range game {
				player := &field.Players[own]
				player.Meetings = append(player.Meetings, pairing.Meeting{Round: i + 1, Opponent: game[1-side]})
			}
		}
	}
	return field
}

func swiss(t *testing.T, field pairing.Field) pairing.Round {
	t.Helper()
	round, err := pairing.Swiss(field)
	require.NoError(t, err)
	return round
}

func TestTheByePassesOverAPlayerWhoHadOne(t *testing.T) {
	field := fieldOf([]int64{3, 3, 1, 1, 0}, nil)
	field.Players[4].FreeRounds = 1
	round := swiss(t, field)
	assert.Equal(t, []pairing.Bye{{Player: 3, Reason: "The lowest-ranked of those who have had no free round."}}, round.Byes)
	assert.Equal(t, pairing.Game{Seats: []int{0, 1}, Reason: "Both have 3 points. They have not met before."}, round.Games[0])
	assert.Empty(t, round.Notes)
}

func TestNotesNameWhatCouldNotBeAvoided(t *testing.T) {
	field := fieldOf([]int64{3, 0}, [][2]int{{0, 1}})
	field.Players[1].Avoid = []int{0}
	round := swiss(t, field)
	require.Len(t, round.Notes, 2)
	assert.Contains(t, round.Notes[0], "A and B have a rematch")
	assert.Contains(t, round.Notes[1], "A and B meet despite an avoid list")
	assert.Contains(t, round.Games[0].Reason, "They last met in round 1")
	assert.NotContains(t, round.Games[0].Reason, "avoid")

	assert.Equal(t, []string{"Nobody is available to pair."}, swiss(t, pairing.Field{}).Notes)
}

func TestTheLookAheadLeavesRoomForAPlacedPlayer(t *testing.T) {
	// F has this round's bye. A-C and B-D are the closest games, but would leave
	// A, D and E needing each other, and B, C and F each other, in the last round.
	field := fieldOf([]int64{9, 3, 9, 3, 0, 0},
		[][2]int{{0, 1}, {2, 3}, {4, 5}}, [][2]int{{0, 5}, {1, 4}}, [][2]int{{2, 4}, {3, 5}})
	field.Players[5].Placed = true
	closest := swiss(t, field)
	assert.Equal(t, []int{0, 2}, closest.Games[0].Seats)

	field.Rounds = 5
	careful := swiss(t, field)
	assert.Equal(t, []int{0, 3}, careful.Games[0].Seats)
	require.Len(t, careful.Notes, 1)
	assert.Contains(t, careful.Notes[0], "adjusted so that later rounds can be paired")
}

func TestSwissRefusesABadField(t *testing.T) {
	for want, player := range map[string]pairing.Player{
		"1000001 points are too many to pair by":         {Points: 100_000_100},
		"rank must be between 0 and 65536, not -1":       {Rank: -1},
		"free rounds must be between 0 and 1024, not -1": {FreeRounds: -1},
		"opponent 1 is not in the field":                 {Meetings: []pairing.Meeting{{Opponent: 1}}},
		"avoided player -1 is not in the field":          {Avoid: []int{-1}},
	} {
		player.ID = "a"
		_, err := pairing.Swiss(pairing.Field{Players: []pairing.Player{player}})
		assert.EqualError(t, err, `player "a": `+want)
	}
	_, err := pairing.Swiss(pairing.Field{Players: make([]pairing.Player, 65537)})
	assert.EqualError(t, err, "a field has at most 65536 players, not 65537")
}

func TestTwoPlayersHaveASecondGameForThreeBeforeOneHasAThird(t *testing.T) {
	// A has had none. The trios without a rematch are A, B, C and A, D, E, and the points favour the latter.
	field := fieldOf([]int64{0, 9, 9, 0, 0}, [][2]int{{1, 3}, {2, 4}}, [][2]int{{1, 4}, {2, 3}})
	field.ThreeWay = true
	for i, had := range []int{0, 1, 1, 0, 2} {
		field.Players[i].ThreeWays = had
	}
	games := swiss(t, field).Games
	assert.ElementsMatch(t, []int{0, 1, 2}, games[len(games)-1].Seats)
}
