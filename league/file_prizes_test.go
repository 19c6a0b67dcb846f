package league_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// winners writes a prize list as "Champion a, Place 2 b=c".
func winners(t *testing.T, file *league.File) string {
	t.Helper()
	prizes, err := file.PrizeList()
	require.NoError(t, err)
	var lines []string
	for _, prize := range prizes {
		lines = append(lines, strings.TrimSpace(prize.Title+" "+prize.Winner+strings.Join(slices.Sorted(slices.Values(prize.Tied)), "=")))
	}
	return strings.Join(lines, ", ")
}

func TestPrizesFollowTheLeaguesRules(t *testing.T) {
	const bestSport = `, "awards": [{"title": "Sport", "player": "b"}]`
	for keys, want := range map[string]string{
		`"prizes": {}` + bestSport:                 "Champion a, Sport b, Place 2 b, Place 3 c",
		`"prizes": {"one_each": true}` + bestSport: "Champion a, Sport b, Place 2 c, Place 3",
		`"extras": {"min_games": 3}`:               "Champion a, Place 2 b, Place 3",
		`"extras": {"min_games": 4}` + bestSport:   "Champion, Sport, Place 2, Place 3",

		`"extras": {"painted": 2}, "prizes": {"places": 1}`:                               "Overall champion b, Game champion a, Hobby champion b",
		`"extras": {"painted": 2}, "prizes": {"places": 1, "one_each": true}` + bestSport: "Overall champion b, Game champion a, Hobby champion c, Sport",
		`"extras": {"hobby_cap": 2}, "prizes": {"places": 1}`:                             "Overall champion a, Game champion a, Hobby champion",
	} {
		assert.Equal(t, want, winners(t, seasonWith(t, keys)), keys)
	}
}

func TestATieIsSettledStepByStepAndLapsesForANewcomer(t *testing.T) {
	file, err := league.ParseFile([]byte(`{"tiebreaks": [], "players": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}],
		"games": [{"round": 1, "bye": "a"}, {"round": 1, "bye": "b"}, {"round": 1, "bye": "c"}]}`))
	require.NoError(t, err)
	assert.Equal(t, "Champion a=b=c, Place 2 a=b=c, Place 3 a=b=c", winners(t, file))

	file.Decisions = []league.Decision{{Winner: "c", Over: []string{"a", "b"}, Reason: "Rolled a six."}}
	assert.Equal(t, "Champion c, Place 2 a=b, Place 3 a=b", winners(t, file))
	explanation, _ := trackTable(t, file, scoring.GameTrack, league.MaxRounds).Explain("c")
	assert.Equal(t, "Level, and ahead by the organiser's decision: Rolled a six.", explanation.Below.Reason)
	assert.Equal(t, 1, trackTable(t, file, scoring.OverallTrack, league.MaxRounds).Rows[2].Rank, "a decision is for one table")

	file.Decisions = append(file.Decisions, league.Decision{Winner: "b", Over: []string{"a"}, Reason: "Play-off"})
	assert.Equal(t, "Champion c, Place 2 b, Place 3 a", winners(t, file))

	file.Games = append(file.Games, league.Game{Round: 1, Bye: "d"})
	assert.Equal(t, "Champion a=b=c=d, Place 2 a=b=c=d, Place 3 a=b=c=d", winners(t, file))
}
