package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGroupsArePairedAndRankedApart(t *testing.T) {
	const file = `{"format": "round_robin", "groups": 2, "cut": 2,
		"players": [{"id": "d", "seeding": 4}, {"id": "c", "seeding": 3}, {"id": "b", "seeding": 2}, {"id": "a", "seeding": 1}],
		"games": [{"round": 1, "seats": [{"player": "a", "outcome": "loss"}, {"player": "d", "outcome": "win"}]},
			{"round": 1, "seats": [{"player": "b", "outcome": "win"}, {"player": "c", "outcome": "loss"}]}]}`
	status, text := runOnLeague(t, file, "pair")
	assert.Zero(t, status)
	assert.Contains(t, text, "Table 1: d v b\n    Final")

	_, text = runOnLeague(t, file, "standings")
	assert.Contains(t, text, "  Group B  Player  Points  W-D-L  Byes\n  1        b       3       1-0-0  0\n")
	_, text = runOnLeague(t, file, "standings", "--json")
	assert.Contains(t, text, `"groups":[{"number":1,"name":"Group A","standings":[{"rank":1,"player":"d"`)
}
