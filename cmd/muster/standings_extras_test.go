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
