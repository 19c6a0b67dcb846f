package scoring_test

import (
	"cmp"
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/scoring"
)

func TestEveryTiebreakOnAWorkedExample(t *testing.T) {
	// a beat b and e, and drew with c. d drew with c, had a bye, and lost to e.
	// Of sos, b has (7+5)/6, c (4+3+7)/9 and e (7+4)/6.
	want := map[scoring.Tiebreak]struct{ a, d float64 }{
		scoring.SOS:             {(3 + 6 + 5) / 9.0, (5 + 6) / 6.0},
		scoring.ESOS:            {(2 + 11/6.0 + 14/9.0) / 3, (14/9.0 + 11/6.0) / 2},
		scoring.Buchholz:        {3 + 6 + 5, 5 + 6},
		scoring.BuchholzCut1:    {6 + 5, 6},
		scoring.SonnebornBerger: {3 + 6 + 2.5, 2.5},
		scoring.OMW:             {(3 + 6 + 5) / 27.0, (5 + 6) / 18.0},
		scoring.GW:              {230 / 375.0, 0.33},
		scoring.OGW:             {(0.33 + 172/262.0 + 140/220.0) / 3, (140/220.0 + 172/262.0) / 2},
		scoring.MOV:             {175 + 110 + 100, 100 + 150 + 10},
		scoring.Score:           {120 + 80 + 30, 50 + 10},
		scoring.ScoreDifference: {75 + 10, -90},
		scoring.Wins:            {2, 0},
		scoring.HeadToHead:      {0, 0},
	}
	require.Len(t, want, len(scoring.Tiebreaks()))
	for tiebreak, values := range want {
		table := rank(t, fivePlayers(), tiebreak)
		assert.Equal(t, values.a, rowOf(table, "a").Tiebreak(tiebreak).Float64(), "%s of a", tiebreak)
		assert.Equal(t, values.d, rowOf(table, "d").Tiebreak(tiebreak).Float64(), "%s of d", tiebreak)
	}
}

func TestAPlayerWithoutOpponentsHasZero(t *testing.T) {
	table := rank(t, eventOf("a > b, c"), scoring.Tiebreaks()...)
	for tiebreak, value := range rowOf(table, "c").Tiebreaks {
		want := cmp.Or(map[scoring.Tiebreak]string{scoring.MOV: "150", scoring.GW: "1"}[tiebreak], "0")
		assert.Equal(t, want, value.String(), tiebreak)
	}
}

func TestOMWFollowsMagicsExample(t *testing.T) {
	records := [][3]int{{4, 4, 0}, {7, 1, 0}, {1, 3, 1}, {3, 3, 1}, {6, 2, 0}, {5, 2, 1}, {4, 3, 1}, {6, 1, 1}}
	for byes, want := range []float64{0.6164, 0.6330} {
		rounds := make([]string, len(records))
		for i := range rounds {
			if rounds[i] = fmt.Sprint("me > o", i); i < byes {
				rounds[i] = "me"
			}
		}
		event := eventOf(rounds...)
		for i, record := range records {
			giveRecord(&event, fmt.Sprint("o", i), record[0], record[1]-1, record[2])
		}
		assert.InDelta(t, want, rowOf(rank(t, event, scoring.OMW), "me").Tiebreak(scoring.OMW).Float64(), 0.00005)
	}
}

func TestOMWHasAFloorOfThirtyThreeHundredths(t *testing.T) {
	event := eventOf("a > b")
	assert.Equal(t, 0.33, rowOf(rank(t, event, scoring.OMW), "a").Tiebreak(scoring.OMW).Float64())
	event.Scheme = scoring.Scheme{}
	assert.Equal(t, 0.33, rowOf(rank(t, event, scoring.OMW), "b").Tiebreak(scoring.OMW).Float64(), "a win that is worth nothing")
}

func TestHeadToHead(t *testing.T) {
	for name, c := range map[string]struct {
		rounds []string
		want   map[string]int
	}{
		"the winner of two": {[]string{"a > b", "b"}, map[string]int{"a": 1, "b": 2}},
		"a draw":            {[]string{"a = b"}, map[string]int{"a": 1, "b": 1}},
		"split games":       {[]string{"a > b", "b > a"}, map[string]int{"a": 1, "b": 1}},
		"two games to one":  {[]string{"a > b", "b > a", "a > b", "b"}, map[string]int{"a": 1, "b": 2}},
		"a cycle":           {[]string{"a > b", "b > c", "c > a"}, map[string]int{"a": 1, "b": 1, "c": 1}},
		"one was never met": {[]string{"a > b, c", "b"}, map[string]int{"a": 1, "b": 1, "c": 1}},
		"one beat both":     {[]string{"a > b, c", "a > c, b", "b > c", "c"}, map[string]int{"a": 1, "b": 2, "c": 2}},
	} {
		assert.Equal(t, c.want, ranks(rank(t, eventOf(c.rounds...), scoring.HeadToHead)), name)
	}
}

func TestHeadToHeadLooksOnlyAtThoseStillTied(t *testing.T) {
	cycle := eventOf("a > b 5 5", "b > c 5 0", "c > a 1 5")
	assert.Equal(t, map[string]int{"a": 1, "b": 2, "c": 3}, ranks(rank(t, cycle, scoring.Score, scoring.HeadToHead)))
	assert.Equal(t, map[string]int{"a": 1, "b": 1, "c": 3}, ranks(rank(t, cycle, scoring.HeadToHead, scoring.Score)))
}

func TestEqualValuesTieExactly(t *testing.T) {
	// In floating point 0.1 + 0.2 is not 0.3 + 0.
	event := eventOf("a > p, b > r", "a > q, b > s")
	for i, points := range []scoring.Points{10, 30, 20, 0} {
		event.Games[i].Seats[1].Points = &points
	}
	table := rank(t, event, scoring.SOS, scoring.Buchholz, scoring.SonnebornBerger)
	assert.Equal(t, map[string]int{"a": 1, "b": 1, "r": 3, "q": 4, "p": 5, "s": 6}, ranks(table))
}

func TestFractionsBeyondSixtyFourBitsStayExact(t *testing.T) {
	// Opponents who played a prime number of rounds each give a huge common denominator.
	primes := []int{3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59}
	var rounds []string
	want := new(big.Rat)
	for i, prime := range primes {
		rounds = append(rounds, fmt.Sprintf("a > o%d, b > o%d", prime, primes[len(primes)-1-i]))
		want.Add(want, big.NewRat(3, int64(prime*len(primes))))
	}
	require.False(t, want.Denom().IsInt64())
	event := eventOf(rounds...)
	for _, prime := range primes {
		giveRecord(&event, fmt.Sprint("o", prime), 1, prime-3, 0)
	}
	table := rank(t, event, scoring.SOS, scoring.ESOS)
	nearest, _ := want.Float64()
	assert.Equal(t, nearest, rowOf(table, "a").Tiebreak(scoring.SOS).Float64())
	assert.Equal(t, rowOf(table, "a").Rank, rowOf(table, "b").Rank, "the same opponents in the opposite order")
}

func TestMarginsAtABiggerTableAreAgainstTheBestOtherScore(t *testing.T) {
	event := eventOf("a > b 50 20")
	event.Games[0].Seats = append(event.Games[0].Seats, scoring.Seat{Player: enter(&event, "c"), Outcome: scoring.Loss, Score: 35})
	table := rank(t, event, scoring.ScoreDifference)
	for id, want := range map[string]string{"a": "15", "b": "-30", "c": "-15"} {
		assert.Equal(t, want, rowOf(table, id).Tiebreak(scoring.ScoreDifference).String(), id)
	}
}
