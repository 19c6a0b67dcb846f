package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStandingsGiveEachTableAndThePrizes(t *testing.T) {
	file := strings.Replace(smallLeague, "{", `{"prizes": {"places": 1}, "extras": {"played": 1},
		"adjustments": [{"player": "d", "table": "hobby", "points": 9, "reason": "A whole\narmy"}],`, 1)
	status, text := runOnLeague(t, file, "standings", "--table", "overall", "--explain", "d", "--prizes")
	assert.Zero(t, status)
	assert.Regexp(t, `standings \(overall\)\n.*\n  1 +Di Al \(dropped\) +11 `, text)
	assert.Contains(t, text, "round 2, For playing (Zoë): 1\n      season, Bonus: A whole army: 9\n")
	assert.Contains(t, text, "  Overall champion  Di Al\n  Game champion     Zoë\n")
}

func TestTheCommandsPairAcrossSidesAndTotalTheWar(t *testing.T) {
	const file = `{"system": "bolt_action", "players": [{"id": "a", "side": "Axis"}, {"id": "b", "side": "allies"}],
		"games": [{"round": 1, "seats": [{"player": "a", "outcome": "loss"}, {"player": "b", "outcome": "win"}]}]}`
	_, text := runOnLeague(t, file, "standings")
	assert.Regexp(t, `Allies +1 +3 +1-0-0\n +Axis +1 +0 +0-0-1`, text)
	_, text = runOnLeague(t, file, "pair")
	assert.Contains(t, text, "They are on different sides.")
}
