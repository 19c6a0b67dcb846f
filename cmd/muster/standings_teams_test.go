package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const squadsLeague = `{"rounds": 2, "teams": {"play": "squads", "size": 2}, "tiebreaks": ["score"], "players": [
	{"id": "Owls", "members": [{"id": "a", "name": "Ada"}, {"id": "b", "name": "Bo"}]},
	{"id": "Foxes", "members": [{"id": "c", "name": "Cy"}, {"id": "d", "name": "Di"}]}],
	"games": [{"round": 1, "seats": [{"player": "Owls"}, {"player": "Foxes"}], "boards": [
		{"seats": [{"player": "a", "outcome": "win"}, {"player": "c", "outcome": "loss"}]},
		{"seats": [{"player": "d", "outcome": "draw"}, {"player": "b", "outcome": "draw"}]}]}]}`

func TestSquadsArePairedAndRankedAndSoAreTheirPlayers(t *testing.T) {
	_, text := runOnLeague(t, squadsLeague, "standings")
	assert.Regexp(t, `1 +Owls +2 +1-0-0 +0 +1\n`, text)
	assert.Contains(t, text, "score: Games won.")
	_, text = runOnLeague(t, squadsLeague, "standings", "--table", "players")
	assert.Regexp(t, `1 +Ada +3 +1-0-0`, text)
	_, text = runOnLeague(t, squadsLeague, "pair")
	assert.Regexp(t, "Owls v Foxes|Foxes v Owls", text)

	status, text := runOnLeague(t, smallLeague, "standings", "--table", "players")
	assert.Equal(t, 2, status)
	assert.Contains(t, text, "only a league of squads")
}
