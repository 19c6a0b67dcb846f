package scoring_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/scoring"
)

func explain(t *testing.T, table *scoring.Table, id string) scoring.Explanation {
	t.Helper()
	explanation, ok := table.Explain(id)
	require.True(t, ok)
	return explanation
}

func TestExplainShowsEveryShareInRoundOrder(t *testing.T) {
	data, err := json.Marshal(explain(t, rank(t, fivePlayers(), scoring.BuchholzCut1), "d"))
	require.NoError(t, err)
	assert.JSONEq(t, `{
		"player": "d",
		"points": [{"round": 1, "opponent": "c", "value": 1}, {"round": 2, "value": 3}, {"round": 3, "opponent": "e", "value": 0}],
		"tiebreaks": [{"tiebreak": "buchholz_cut1", "value": 6, "shares": [
			{"round": 1, "opponent": "c", "value": 5, "cut": true}, {"round": 3, "opponent": "e", "value": 6}]}],
		"above": {"player": "c", "tied": false, "reason": "Points decide: behind, 4 to 5."},
		"below": {"player": "b", "tied": false, "reason": "Points decide: ahead, 4 to 3."}
	}`, string(data))
}

func TestExplainNamesTheStepThatBrokeTheTie(t *testing.T) {
	table := rank(t, eventOf("a > b", "b > a 10 0", "a > b", "b"), scoring.Buchholz, scoring.HeadToHead, scoring.Score)
	first, last := explain(t, table, "a"), explain(t, table, "b")
	assert.Nil(t, first.Above)
	assert.Nil(t, last.Below)
	assert.Equal(t, &scoring.Separation{
		Player: "b", Tiebreak: scoring.HeadToHead, Reason: "Level on points. Head to head decides: ahead, 1 to 0.",
	}, first.Below)
	assert.Equal(t, "Level on points. Head to head decides: behind, 0 to 1.", last.Above.Reason)
}

func TestExplainShowsEnoughDecimalsToDiffer(t *testing.T) {
	event := eventOf("a > p, b > q")
	giveRecord(&event, "p", 1, 98, 0)
	giveRecord(&event, "q", 1, 99, 0)
	for i := range 2 {
		event.Games[i].Seats[0].Points = new(5 * scoring.Point)
	}
	assert.Equal(t, "Level on points. Strength of schedule decides: ahead, 0.03 to 0.0297.",
		explain(t, rank(t, event, scoring.SOS), "a").Below.Reason)
}

func TestExplainASharedRankAndAStranger(t *testing.T) {
	table := rank(t, eventOf("a = b"), scoring.DefaultTiebreaks()...)
	assert.Equal(t, &scoring.Separation{
		Player: table.Rows[1].Player, Tied: true, Reason: "Level on points and every tiebreak, so the rank is shared.",
	}, explain(t, table, table.Rows[0].Player).Below)
	_, ok := table.Explain("nobody")
	assert.False(t, ok)
}
