package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const smallLeague = `{"rounds": 3, "tiebreaks": ["buchholz"],
"players": [{"id": "a", "name": "Zoë"}, {"id": "b", "name": "Sam"}, {"id": "c", "name": "Sam"}, {"id": "d", "name": "Di\nAl", "dropped": true}],
"games": [
{"round": 1, "table": 1, "seats": [{"player": "a", "outcome": "win"}, {"player": "b", "outcome": "loss"}]},
{"round": 1, "table": 2, "seats": [{"player": "c", "outcome": "win"}, {"player": "d", "outcome": "loss"}]},
{"round": 2, "table": 1, "seats": [{"player": "b", "outcome": "win"}, {"player": "c", "outcome": "loss"}]},
{"round": 2, "table": 2, "seats": [{"player": "a", "outcome": "win"}, {"player": "d", "outcome": "loss"}]}]}`

func runOnLeague(t *testing.T, file string, args ...string) (status int, output string) {
	t.Helper()
	var out strings.Builder
	status = run(t.Context(), append(args, "-"), &console{stdin: strings.NewReader(file), stdout: &out, stderr: &out})
	return status, out.String()
}

func TestPairPrintsTheNextRoundWithItsReasons(t *testing.T) {
	status, text := runOnLeague(t, smallLeague, "pair")
	assert.Zero(t, status)
	assert.Contains(t, text, "standard input: round 3\n  Table 1: Zoë v Sam (c)\n    6 points against 3 points")
	assert.Contains(t, text, "  Bye: Sam (b)\n    Of those who have had no free round")

	status, text = runOnLeague(t, smallLeague, "pair", "--json")
	assert.Zero(t, status)
	assert.Contains(t, text, `{"round":3,"games":[{"round":3,"table":1,"seats":[{"player":"a"},{"player":"c"}],"reason":"`)
	assert.Contains(t, text, `{"round":3,"bye":"b",`)
}

func TestStandingsShowEachOpponentsShareAndTheStepThatBrokeTheTie(t *testing.T) {
	status, text := runOnLeague(t, smallLeague, "standings", "--explain", "c")
	assert.Zero(t, status)
	assert.Equal(t, `standard input: standings
  Rank  Player           Points  W-D-L  Byes  buchholz  Against the row above
  1     Zoë              6       2-0-0  0     3
  2     Sam (b)          3       1-0-1  0     9
  3     Sam (c)          3       1-0-1  0     3         Level on points. Buchholz decides: behind, 3 to 9.
  4     Di Al (dropped)  0       0-0-2  0     9
  buchholz: Buchholz. The sum of your opponents' points.

  Sam (c)
    Points
      round 1, Di Al: 3
      round 2, Sam (b): 0
    Buchholz: 3
      round 1, Di Al: 0
      round 2, Sam (b): 3
    Against Sam (b): Level on points. Buchholz decides: behind, 3 to 9.
    Against Di Al: Points decide: ahead, 3 to 0.
`, text)
}

func TestStandingsAsOfARound(t *testing.T) {
	_, text := runOnLeague(t, smallLeague, "standings", "--json", "--round", "1")
	assert.Contains(t, text, `{"rank":3,"player":"b","points":0,`)
	assert.Contains(t, text, `{"rank":1,"player":"c","points":3,`)

	_, text = runOnLeague(t, `{"players": []}`, "standings", "--json")
	assert.JSONEq(t, `{"standings": []}`, text)
}

func TestLeagueCommandsRefuseWithThePlaceAndTheCause(t *testing.T) {
	unknown := strings.Replace(smallLeague, `"player": "b"`, `"player": "z"`, 1)
	for _, c := range []struct{ file, args, want string }{
		{unknown, "pair", `standard input: games[0].seats[1].player: unknown player "z"`},
		{unknown, "standings --json", `{"error":"standard input: games[0].seats[1].player: unknown player \"z\""}`},
		{smallLeague, "pair --round 4", "rounds are 1 to 3, and this would be round 4"},
		{smallLeague, "standings --round=-1", "--round must be between 0 and 52, not -1"},
		{smallLeague, "standings --explain z", `no ranked player has the id "z"`},
	} {
		status, text := runOnLeague(t, c.file, strings.Fields(c.args)...)
		assert.Equal(t, exitUnreadable, status, c.args)
		assert.Contains(t, text, c.want)
	}
}
