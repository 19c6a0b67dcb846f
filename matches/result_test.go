package matches_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/matches"
)

func ending(outcomes ...matches.Outcome) matches.Result {
	var result matches.Result
	for i, outcome := range outcomes {
		result = append(result, matches.Seat{Player: string(rune('a' + i)), Outcome: outcome})
	}
	return result
}

func TestAnImpossibleResultIsRefusedByField(t *testing.T) {
	const win, draw, loss = matches.Win, matches.Draw, matches.Loss
	last := func(seat matches.Seat) matches.Result { return append(ending(win, loss), seat) }
	for _, c := range []struct {
		result     matches.Result
		path, says string
	}{
		{nil, "seats", "3 players; this has 0"},
		{ending(win, loss), "seats", "3 players; this has 2"},
		{ending(win, win, loss), "seats", "two winners"},
		{ending(win, draw, draw), "seats", "nobody draws"},
		{ending(draw, loss, loss), "seats", "at least two"},
		{ending(loss, loss, loss), "seats", "Name the winner"},
		{ending(win, loss, "lost"), "seats[2].outcome", "win, draw or loss"},
		{last(matches.Seat{Player: "x", Outcome: loss}), "seats[2].player", "not in the match"},
		{last(matches.Seat{Player: "b", Outcome: loss}), "seats[2].player", "twice"},
		{last(matches.Seat{Player: "c", Outcome: loss, Score: -1}), "seats[2].score", "negative"},
		{last(matches.Seat{Player: "c", Outcome: loss, Score: matches.MaxScore + 1}), "seats[2].score", "at most"},
		{last(matches.Seat{Player: "c", Outcome: loss, Lost: new(-1)}), "seats[2].lost", "negative"},
	} {
		m := matches.New("a", "b", "c")
		_, err := m.Submit(matches.Report{ID: "r1", Author: "a", Result: c.result})
		var refusal *matches.ResultError
		require.ErrorAs(t, err, &refusal, c.says)
		assert.Equal(t, c.path, refusal.Path)
		assert.ErrorContains(t, err, c.says)
		assert.Equal(t, matches.New("a", "b", "c"), m)
	}
}

func TestTwoOfThreeMayShareADraw(t *testing.T) {
	result := ending(matches.Draw, matches.Draw, matches.Loss)
	_, err := matches.New("a", "b", "c").Submit(matches.Report{ID: "r1", Author: "a", Result: result})
	assert.NoError(t, err)
}

func TestResultsAgreeOnOutcomesAndScoresAlone(t *testing.T) {
	result := ending(matches.Win, matches.Loss)
	a, b := result[0], result[1]
	assert.True(t, result.Agrees(matches.Result{b, a}))
	assert.False(t, result.Agrees(matches.Result{a}))
	b.Lost = new(17)
	assert.True(t, result.Agrees(matches.Result{a, b}))
	b.Score++
	assert.False(t, result.Agrees(matches.Result{a, b}))
}
