package previews

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/scoring"
)

// cutOfTwo pairs the winners of round 1, {player} and {bystander}, in a final.
var cutOfTwo = leagues.SettingsInput{Rounds: new(1), Cut: new(2)}

func cutPaired(w *world) {
	w.league.Play(w.match, w.other)
	w.league.Pair()
}

func (w *world) bonus(word string, points scoring.Points) string {
	in := prizes.AdjustmentInput{Player: w.names[word], Points: points, Round: new(1), Reason: "Terrain"}
	given, err := w.Prizes.Adjust(w.t.Context(), w.Staff, w.league.ID, in)
	require.NoError(w.t, err)
	return given.ID
}

var _ = table(
	preview{
		route: "POST /leagues/{league}/adjustments", body: `{"player": "{opponent}", "points": 9, "round": 1, "reason": "Painting"}`,
		handler: "prizes.save", page: "/leagues/{league}/bonuses",
		form:     []string{"player", "{opponent}", "table", "game", "points", "9", "round", "1", "reason", "Painting"},
		settings: cutOfTwo, given: cutPaired, meanwhile: func(w *world) { w.bonus("opponent", 100) },
		shows: []string{"{opponent_name} now makes the cut"},
	},
	preview{
		route: "DELETE /adjustments/{bonus}",
		given: func(w *world) { w.names["bonus"] = w.bonus("player", 100) }, meanwhile: played,
	},
)
