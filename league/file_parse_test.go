package league_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func fileWith(keys string) string {
	return `{"players": [{"id": "a", "name": "Zoë O'Neil 🎲"}, {"id": "b"}, {"id": "c"}], ` + keys + `}`
}

func fileWithGame(game string) string { return fileWith(`"games": [` + game + `]`) }

func fileWithSeats(a, b string) string {
	return fileWithGame(fmt.Sprintf(`{"round": 1, "seats": [{"player": "a"%s}, {"player": "b"%s}]}`, a, b))
}

func parsed(t *testing.T, text string) *league.File {
	t.Helper()
	file, err := league.ParseFile([]byte(text))
	require.NoError(t, err)
	return file
}

func TestParseFileNamesThePlaceAndTheCause(t *testing.T) {
	const win = `, "outcome": "win"`
	crowd := `{"players": [{}` + strings.Repeat(",{}", league.MaxPlayers) + `]}`
	for _, c := range [][2]string{
		{" \n", "the file is empty"},
		{"{\"name\": \"Zo\xeb\"}", "the file is not UTF-8 text; save it as UTF-8"},
		{"{\n \"é\": x}", "line 2, column 7: not valid JSON: invalid character 'x' looking for beginning of value"},
		{`[]`, "expected an object, found a JSON array"},
		{`{}`, "players: missing; a league file lists its players"},
		{`{"version": 3}`, "version: the file is version 3, and this Muster reads up to version 2"},
		{`{"version": 3, "players": 7}`, "version: the file is version 3, and this Muster reads up to version 2"},
		{fileWith(`"version": -1`), "version: there is no version -1"},
		{fileWith(`"rounds": 53`), "rounds: a league has 1 to 52 rounds, not 53"},
		{fileWith(`"rounds": "6"`), "rounds: expected a whole number, found a JSON string"},
		{fileWith(`"mov_base": -1`), "mov_base: must be between 0 and 1000000000, not -1"},
		{fileWith(`"points": 3`), `points: expected an object such as {"win": 3, "draw": 1}`},
		{fileWith(`"points": {"bye": 10001}`), "points: bye points must be between -10000 and 10000, not 10001"},
		{fileWith(`"points": {"draw": 0.333}`), "points.draw: points can have at most two decimals, and 0.333 has more"},
		{fileWith(`"points": {"win": "3"}`), "points.win: points must be a number, without quotes"},
		{fileWith(`"tiebreaks": "sos"`), "tiebreaks: expected a list, found a JSON string"},
		{fileWith(`"tiebreaks": ["sos", 2]`), "tiebreaks[1]: expected text in quotes, found a JSON number"},
		{fileWith(`"tiebreaks": ["sos", "sos"]`), `tiebreaks[1]: "sos" is listed twice`},
		{fileWith(`"tiebreaks": ["luck"]`), fmt.Sprint(`tiebreaks[0]: unknown tiebreak "luck"; choose from `, scoring.Tiebreaks())},
		{crowd, "players: a league has at most 16384 players, not 16385"},
		{`{"players": [{"name": "A"}]}`, "players[0].id: missing; every player needs an id"},
		{`{"players": [{"id": "a"}, {"id": 2}]}`, "players[1].id: expected text in quotes, found a JSON number"},
		{`{"players": [{"id": "a", "dropped": 1}]}`, "players[0].dropped: expected true or false, found a JSON number"},
		{`{"players": [{"id": "a"}, {"id": "a"}]}`, `players[1].id: "a" is already the id of players[0]`},
		{`{"players": [{"id": "a", "avoid": ["z"]}]}`, `players[0].avoid[0]: unknown player "z"`},
		{fileWithGame(`{"bye": "a"}`), "games[0].round: must be between 1 and 52, not 0"},
		{fileWithGame(`{"round": 1, "bye": "z"}`), `games[0].bye: unknown player "z"`},
		{fileWithGame(`{"round": 1, "bye": "a", "seats": [{}]}`), "games[0]: has both seats and a bye; a bye is an entry of its own"},
		{fileWithGame(`{"round": 1, "seats": [{}]}`), "games[0].seats: a game has 2 to 8 seats, not 1"},
		{fileWithGame(`{"round": 1, "seats": {}}`), "games[0].seats: expected a list, found a JSON object"},
		{fileWithGame(`{"round": 1, "seats": [{}, {}]}`), "games[0].seats[0].player: missing; give the id of a player"},
		{fileWithGame(`{"round": 1, "seats": [{"player": "a"}, {"player": "z"}]}`), `games[0].seats[1].player: unknown player "z"`},
		{fileWithGame(`{"round": 1, "seats": [{"player": "a"}, {"player": "a"}]}`), `games[0].seats[1].player: "a" cannot play against themself`},
		{fileWithGame(`{"round": 1, "bye": "a"}, {"round": 1, "bye": "a"}`), `games[1]: player "a" appears twice in round 1`},
		{fileWithSeats(win, win), "games[0].seats: a game has at most one winner, not 2"},
		{fileWithSeats(win, `, "outcome": "draw"`), "games[0].seats: one player cannot win while the other draws"},
		{fileWithSeats(win, `, "outcome": "lost"`), `games[0].seats[1].outcome: unknown outcome "lost"; choose win, draw or loss`},
		{fileWithSeats(win, ""), "games[0].seats[1].outcome: either every seat of a game has an outcome or none has"},
		{fileWithSeats("", `, "score": -1`), "games[0].seats[1].score: must be between 0 and 1000000000, not -1"},
		{fileWithSeats("", `, "score": 1.5`), "games[0].seats[1].score: expected a whole number, found a JSON number 1.5"},
		{fileWithSeats("", `, "points": 1.005`), "games[0].seats[1].points: points can have at most two decimals, and 1.005 has more"},
		{`{"players": [{"id": "a", "absent": [1, "2"]}]}`, "players[0].absent[1]: expected a whole number, found a JSON string"},
		{fileWithSeats("", `, "points": -10001`), "games[0].seats[1].points: points must be between -10000 and 10000, not -10001"},
	} {
		_, err := league.ParseFile([]byte(c[0]))
		assert.EqualError(t, err, c[1])
		assert.ErrorAs(t, err, new(*league.FileError))
	}
}

func TestParseFileReadsWhatWindowsWrites(t *testing.T) {
	text := fileWith("\r\n\"rounds\": 3")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	assert.Equal(t, "Zoë O'Neil 🎲", parsed(t, utf16).Players[0].Name)
	assert.Equal(t, parsed(t, text), parsed(t, "\ufeff"+text))
}

func TestAFileKeepsItsMeaningThroughJSON(t *testing.T) {
	file := parsed(t, fileWith(`"points": {"win": 2.5, "bye": 0}, "tiebreaks": [], "mov_base": 0, "club": "ignored"`))
	assert.Equal(t, scoring.Scheme{Win: 250, Draw: scoring.Point}, file.Points)
	data, err := json.Marshal(file)
	require.NoError(t, err)
	assert.Equal(t, file, parsed(t, string(data)))
}
