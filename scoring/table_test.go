package scoring_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/scoring"
)

func TestARowAsJSON(t *testing.T) {
	data, err := json.Marshal(rowOf(rank(t, fivePlayers(), scoring.SonnebornBerger), "d"))
	require.NoError(t, err)
	assert.JSONEq(t, `{"rank": 4, "player": "d", "points": 4, "played": 2, "wins": 0, "draws": 1, "losses": 1, "byes": 1,
		"tiebreaks": {"sonneborn_berger": 2.5}}`, string(data))
	var row scoring.Row
	require.NoError(t, json.Unmarshal(data, &row))
	assert.Equal(t, "2.5", row.Tiebreak(scoring.SonnebornBerger).String())
}

func TestTheSeedAloneOrdersASharedRank(t *testing.T) {
	order := func(seed int64, players ...string) (ids []string) {
		for _, row := range rank(t, scoring.Event{Players: players, Seed: seed}).Rows {
			assert.Equal(t, 1, row.Rank)
			ids = append(ids, row.Player)
		}
		return ids
	}
	first := order(1, "a", "b", "c", "d", "e", "f")
	assert.NotEqual(t, first, order(2, "a", "b", "c", "d", "e", "f"))
	withNewcomer := order(1, "new", "f", "e", "d", "c", "b", "a")
	assert.Equal(t, first, slices.DeleteFunc(withNewcomer, func(id string) bool { return id == "new" }))
}

func TestRankRefusesABadEvent(t *testing.T) {
	for want, spoil := range map[string]func(*scoring.Event){
		`unknown tiebreak "luck"`:         func(e *scoring.Event) { e.Tiebreaks = []scoring.Tiebreak{"luck"} },
		"game 0 has fewer than two seats": func(e *scoring.Event) { e.Games[0].Seats = nil },
		"game 0 seats unknown player 3":   func(e *scoring.Event) { e.Games[0].Seats[1].Player = 3 },
		`game 0 has unknown outcome ""`:   func(e *scoring.Event) { e.Games[0].Seats[1].Outcome = "" },
		"bye 0 goes to unknown player -1": func(e *scoring.Event) { e.Byes[0].Player = -1 },
	} {
		event := eventOf("a > b, c")
		spoil(&event)
		_, err := scoring.Rank(event)
		assert.EqualError(t, err, want)
	}
}

func TestParsePoints(t *testing.T) {
	for text, want := range map[string]string{"3": "3", "0.250": "0.25", ".5": "0.5", "-1.1": "-1.1", "1e2": "100", "010": "10"} {
		points, err := scoring.ParsePoints(" " + text + " ")
		require.NoError(t, err, text)
		assert.Equal(t, want, points.String())
	}
	for text, want := range map[string]string{
		"":      `points must be a number such as 3 or 0.5, not ""`,
		"1/2":   `points must be a number such as 3 or 0.5, not "1/2"`,
		"0.125": "points can have at most two decimals, and 0.125 has more",
		"1e30":  "1e30 is too large a number of points",
	} {
		_, err := scoring.ParsePoints(text)
		assert.EqualError(t, err, want)
	}
}
