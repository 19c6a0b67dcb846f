package pairing_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/matches/pairing"
)

// afterMeeting is a field in order of rank, in which two players met in round 2.
func afterMeeting(a, b int, points ...int64) pairing.Field {
	field := pairing.Field{Round: 3}
	for i, name := range []string{"Ada", "Bo", "Cy", "Di"}[:len(points)] {
		field.Players = append(field.Players, pairing.Player{ID: name, Name: name, Points: points[i], Rank: i + 1})
	}
	field.Players[a].Meetings = []pairing.Meeting{{Round: 2, Opponent: b}}
	field.Players[b].Meetings = []pairing.Meeting{{Round: 2, Opponent: a}}
	return field
}

func TestAReasonNamesTheMeetingThatForcedIt(t *testing.T) {
	round, err := pairing.Swiss(afterMeeting(2, 3, 600, 600, 300, 300))
	require.NoError(t, err)
	for _, game := range round.Games {
		assert.Regexp(t, "would be a rematch: (Cy met Di|Di met Cy) in round 2", game.Reason)
	}

	round, err = pairing.Swiss(afterMeeting(0, 3, 900, 600, 300, 0))
	require.NoError(t, err)
	for _, game := range round.Games {
		assert.NotContains(t, game.Reason, "round 2", "that meeting changed nothing")
	}

	round, err = pairing.Swiss(afterMeeting(0, 1, 600, 300, 0))
	require.NoError(t, err)
	assert.Contains(t, round.Byes[0].Reason, "Bo met Ada in round 2")
}
