package league_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// storeSeason has a beat b twice and c by forfeit; c concedes to b; and b and c draw a friendly.
const storeSeason = `"format": "open", "points": {"loss": 1}, "tiebreaks": ["sos"],
"players": [{"id": "a"}, {"id": "b"}, {"id": "c"}],
"games": [
 {"round": 1, "seats": [{"player": "a", "outcome": "win"}, {"player": "b", "outcome": "loss", "painted": true}]},
 {"round": 1, "seats": [{"player": "b", "outcome": "win", "painted": true}, {"player": "c", "outcome": "loss", "conceded": true, "painted": true}]},
 {"round": 2, "seats": [{"player": "a", "outcome": "win"}, {"player": "b", "outcome": "loss", "painted": true}]},
 {"round": 3, "forfeit": true, "seats": [{"player": "a", "outcome": "win", "painted": true}, {"player": "c", "outcome": "loss", "points": 0}]}],
"friendlies": [{"round": 3, "seats": [{"player": "b", "outcome": "draw"}, {"player": "c", "outcome": "draw"}]}]`

func seasonWith(t *testing.T, keys string) *league.File {
	t.Helper()
	file, err := league.ParseFile([]byte("{" + storeSeason + ", " + keys + "}"))
	require.NoError(t, err)
	return file
}

func trackTable(t *testing.T, file *league.File, track scoring.Track, round int) *scoring.Table {
	t.Helper()
	table, err := file.TrackTable(track, round)
	require.NoError(t, err)
	return table
}

// totals writes a table as "a 9, b 5".
func totals(table *scoring.Table) string {
	var rows []string
	for _, row := range table.Rows {
		rows = append(rows, row.Player+" "+row.Points.String())
	}
	return strings.Join(rows, ", ")
}

func TestEachExtraIsWorthWhatTheLeagueSays(t *testing.T) {
	const penalty, terrain = `{"player": "b", "round": 2, "points": -0.5, "reason": "Late"}`, `{"player": "b", "round": 2, "table": "hobby", "points": 4, "reason": "Hill"}`
	for _, c := range []struct {
		name, extras, adjustments string
		track                     scoring.Track
		want                      string
	}{
		{name: "none", want: "a 9, b 5, c 1"},
		{name: "playing, but not a forfeit", extras: `"played": 1`, want: "a 11, b 8, c 2"},
		{name: "each opponent is new once", extras: `"new_opponent": 0.5`, want: "a 9.5, b 6, c 1.5"},
		{name: "painting is no game point", extras: `"painted": 1`, want: "a 9, b 5, c 1"},
		{name: "painting, but not in a forfeit", extras: `"painted": 1`, track: scoring.HobbyTrack, want: "b 3, c 1, a 0"},
		{name: "overall", extras: `"painted": 2`, track: scoring.OverallTrack, want: "b 11, a 9, c 3"},
		{name: "a round's cap takes in bonuses", extras: `"played": 1, "round_cap": 3`, want: "a 9, b 5, c 2"},
		{name: "best rounds", extras: `"best_rounds": 2`, want: "a 6, b 5, c 1"},
		{name: "best rounds are judged after the cap", extras: `"best_rounds": 1, "round_cap": 3.5`, want: "b 3.5, a 3, c 1"},
		{name: "a penalty outlasts its round", extras: `"best_rounds": 1`, adjustments: penalty, want: "b 3.5, a 3, c 1"},
		{name: "a hobby bonus is capped", extras: `"painted": 1, "hobby_round_cap": 3`, adjustments: terrain, track: scoring.HobbyTrack, want: "b 5, c 1, a 0"},
		{name: "the season's hobby cap", extras: `"painted": 1, "hobby_cap": 4`, adjustments: terrain, track: scoring.HobbyTrack, want: "b 4, c 1, a 0"},
		{name: "a concession without bonuses", extras: `"played": 1, "concessions": "result"`, want: "a 11, b 8, c 1"},
		{name: "a concession for nothing", extras: `"played": 1, "concessions": "nothing"`, want: "a 11, b 8, c 0"},
		{name: "a friendly for bonuses", extras: `"played": 0.25, "friendlies": "bonuses"`, want: "a 9.5, b 6, c 1.5"},
		{name: "a friendly in full", extras: `"played": 0.25, "friendlies": "full"`, want: "a 9.5, b 7, c 2.5"},
	} {
		t.Run(c.name, func(t *testing.T) {
			file := seasonWith(t, `"extras": {`+c.extras+`}, "adjustments": [`+c.adjustments+`]`)
			assert.Equal(t, c.want, totals(trackTable(t, file, c.track, league.MaxRounds)))
		})
	}
}

func TestAnEarlierTableLeavesOutLaterExtras(t *testing.T) {
	file := seasonWith(t, `"extras": {"friendlies": "full"}, "adjustments": [{"player": "c", "round": 2, "points": 9, "reason": "Bounty"}]`)
	assert.Equal(t, "b 4, a 3, c 1", totals(trackTable(t, file, scoring.GameTrack, 1)))
	assert.Equal(t, "c 10, a 6, b 5", totals(trackTable(t, file, scoring.GameTrack, 2)))
}

// randomExtras plays a Swiss league with every hobby extra in use.
func randomExtras(t *testing.T, random *rand.Rand) *league.File {
	t.Helper()
	some := func(most int) scoring.Points { return scoring.Points(random.IntN(most*4+1) * 25) }
	file := numbered(league.Swiss, 5+random.IntN(6), 5)
	file.Extras = scoring.Extras{Painted: some(3), HobbyRoundCap: some(4), HobbyCap: some(9)}
	for round := 1; round <= 4; round++ {
		playNext(t, file)
		file.Adjustments = append(file.Adjustments, league.Adjustment{
			Player: file.Players[random.IntN(5)].ID, Round: round, Table: scoring.HobbyTrack, Points: some(9) - 200, Reason: "Judged",
		})
	}
	for _, game := range file.Games {
		for i := range game.Seats {
			game.Seats[i].Painted, game.Seats[i].Conceded = random.IntN(2) == 0, game.Seats[i].Outcome == scoring.Loss && random.IntN(3) == 0
		}
	}
	return file
}

func TestHobbyPointsNeverAffectPairing(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 1))
	for range 30 {
		file := randomExtras(t, random)
		withHobby, err := file.PairNext()
		require.NoError(t, err)
		file.Extras, file.Adjustments = scoring.Extras{}, nil
		without, err := file.PairNext()
		require.NoError(t, err)
		require.Equal(t, without, withHobby)
	}
}

func TestEveryRowAddsUpAndNoExtraMovesATiebreak(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 2))
	for range 30 {
		file := randomExtras(t, random)
		plain := standingsByID(t, file)
		file.Extras.Played, file.Extras.NewOpponent, file.Extras.RoundCap = 100, 50, scoring.Points(random.IntN(500))
		file.Extras.BestRounds, file.Extras.Concessions = random.IntN(5), scoring.CountNothing
		sums := map[string]scoring.Points{}
		for track, sign := range map[scoring.Track]scoring.Points{scoring.GameTrack: 1, scoring.HobbyTrack: 1, scoring.OverallTrack: -1} {
			table := trackTable(t, file, track, league.MaxRounds)
			for _, row := range table.Rows {
				explanation, _ := table.Explain(row.Player)
				var sum scoring.Points
				for _, share := range explanation.Points {
					sum += scoring.Points(math.Round(share.Value.Float64() * 100))
				}
				require.Equal(t, row.Points, sum, "%s in %s", row.Player, track)
				sums[row.Player] += sign * row.Points
			}
		}
		for id, row := range standingsByID(t, file) {
			require.Zero(t, sums[id], "overall is game and hobby")
			require.Zero(t, row.Tiebreak(scoring.SOS).Compare(plain[id].Tiebreak(scoring.SOS)))
		}
	}
}

func TestAFileWithoutExtrasIsWrittenWithoutTheirKeys(t *testing.T) {
	file := ladder(2)
	rows, err := file.Standings()
	require.NoError(t, err)
	written, err := json.Marshal(struct {
		*league.File
		Rows []scoring.Row
	}{file, rows})
	require.NoError(t, err)
	assert.NotRegexp(t, "extras|prizes|friendlies|hobby|short|painted", string(written))
}

func TestBadExtrasAreNamedByTheirPlace(t *testing.T) {
	for keys, want := range map[string]string{
		`"extras": {"played": -1}`:             "extras.played: must be between 0 and 10000, not -1",
		`"extras": {"painted": 0.125}`:         "extras.painted: points can have at most two decimals",
		`"extras": {"best_rounds": "four"}`:    "extras.best_rounds: expected a whole number",
		`"extras": {"concessions": "bonuses"}`: `extras.concessions: must be full, result or nothing, not "bonuses"`,
		`"extras": 3`:                          "extras: expected an object",
		`"prizes": {"places": 65}`:             "prizes.places: must be between",
		`"weeks": [{"round": 0}]`:              "weeks[0].round: must be between",

		`"adjustments": [{"player": "z", "points": 1, "reason": "r"}]`:                                                                `adjustments[0].player: unknown player "z"`,
		`"adjustments": [{"player": "a", "points": 1}]`:                                                                               "adjustments[0].reason: missing",
		`"adjustments": [{"player": "a", "points": "1", "reason": "r"}]`:                                                              "adjustments[0].points: points must be a number",
		`"adjustments": [{"player": "a", "points": 1, "table": "overall", "reason": "r"}]`:                                            "adjustments[0].table: unknown table",
		`"decisions": [{"winner": "a", "over": ["z"], "reason": "r"}]`:                                                                `decisions[0].over[0]: unknown player "z"`,
		`"awards": [{"player": "a"}]`:                                                                                                 "awards[0].title: missing",
		`"friendlies": [{"round": 1, "seats": [{"player": "a"}, {"player": "a"}]}]`:                                                   "friendlies[0].seats[1].player",
		`"games": [{"round": 1, "seats": [{"player": "a", "outcome": "win", "conceded": true}, {"player": "b", "outcome": "loss"}]}]`: "games[0].seats[0].conceded",
	} {
		_, err := league.ParseFile([]byte(`{"players": [{"id": "a"}, {"id": "b"}], ` + keys + "}"))
		assert.ErrorContains(t, err, want)
	}
}

func TestAVoidFriendlyEarnsNothingAndNeedsTheNextVersion(t *testing.T) {
	file := seasonWith(t, `"extras": {"friendlies": "full"}`)
	require.Equal(t, 1, file.LeastVersion())
	file.Friendlies[0].Void = true
	assert.Equal(t, 2, file.LeastVersion())
	voided, err := file.Standings()
	require.NoError(t, err)
	file.Friendlies = nil
	without, err := file.Standings()
	require.NoError(t, err)
	assert.Equal(t, without, voided)
}
