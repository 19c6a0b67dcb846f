package league_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// oneGame writes a league of one game, whose seats are a, b and so on. Each seat is given as its keys but for the player.
func oneGame(rules string, seats ...string) string {
	players := make([]string, len(seats))
	seated := make([]string, len(seats))
	for i, seat := range seats {
		players[i], seated[i] = fmt.Sprintf(`{"id": "%c"}`, 'a'+i), fmt.Sprintf(`{"player": "%c", %s}`, 'a'+i, seat)
	}
	return fmt.Sprintf(`{%s, "players": [%s], "games": [{"round": 1, "seats": [%s]}]}`, rules, strings.Join(players, ","), strings.Join(seated, ","))
}

func victory(primary, secondary, painted int) string {
	return fmt.Sprintf(`"values": {"primary": %d, "secondary": %d, "painted": %d}`, primary, secondary, painted)
}

func bowl(touchdowns, casualties int) string {
	return fmt.Sprintf(`"values": {"touchdowns": %d, "casualties": %d}`, touchdowns, casualties)
}

func places(all ...int) (seats []string) {
	for _, place := range all {
		seats = append(seats, fmt.Sprintf(`"values": {"place": %d}`, place))
	}
	return seats
}

func TestMagicMatchesRealEvents(t *testing.T) {
	eachFileCase(t, "magic.jsonl", func(_ *league.File, rows []scoring.Row, expect map[string]map[string]float64) {
		require.Len(t, rows, len(expect))
		for _, row := range rows {
			want := expect[row.Player]
			assert.InDelta(t, want["rank"], row.Rank, 0, row.Player)
			assert.InDelta(t, want["points"]*100, int(row.Points), 0, row.Player)
			for _, tiebreak := range []scoring.Tiebreak{scoring.OMW, scoring.GW, scoring.OGW} {
				assert.InDelta(t, want[string(tiebreak)], row.Tiebreak(tiebreak).Float64(), 1e-6, "%s of %s", tiebreak, row.Player)
			}
		}
	})
}

func TestWhatAGameEarns(t *testing.T) {
	const byPlace = `"system": "commander", "scoring": {"places": [3, 2, 1, 0]}`
	const achievements = `"system": "commander", "scoring": {
		"figures": [{"key": "place", "label": "Place", "min": 1, "max": 4}, {"key": "first_blood", "label": "First blood", "max": 1, "tick": true},
			{"key": "knockouts", "label": "Knockouts", "max": 3}],
		"bonuses": [{"figure": "first_blood", "when": "at_least", "value": 1, "points": 0.5}, {"figure": "knockouts", "when": "each", "value": 1, "points": 2}]}`
	for _, test := range []struct {
		rules string
		seats []string
		want  string
	}{
		{`"system": "magic"`, []string{`"values": {"games_won": 2}`, `"values": {"games_won": 1}`}, "win 3, loss 0"},
		{`"system": "magic"`, []string{`"values": {"games_drawn": 3, "games_won": 0}`, `"values": {}`}, "draw 1, draw 1"},
		{`"system": "magic"`, []string{`"outcome": "loss"`, `"outcome": "win"`}, "loss 0, win 3"},
		{`"system": "commander"`, places(2, 1, 4, 3), "loss 0, win 5, loss 0, loss 0"},
		{`"system": "commander"`, places(1, 1, 3, 1), "draw 1, draw 1, loss 0, draw 1"},
		{`"system": "commander", "points": {"draw": 2}`, places(2, 1, 2), "loss 0, win 5, loss 0"},
		{byPlace, places(2, 1, 4, 3), "loss 2, win 3, loss 0, loss 1"},
		{byPlace, places(1, 1, 3, 3), "draw 2.5, draw 2.5, loss 0.5, loss 0.5"},
		{achievements, []string{`"values": {"place": 1, "knockouts": 2}`, `"values": {"place": 2, "first_blood": 1}`}, "win 9, loss 0.5"},
		{`"system": "warhammer_40k"`, []string{victory(30, 20, 10), victory(35, 24, 0)}, "win 3, loss 0"},
		{`"system": "warhammer_40k"`, []string{victory(30, 20, 10), victory(35, 25, 0)}, "draw 1, draw 1"},
		{`"system": "wtc"`, []string{victory(45, 25, 10), victory(20, 18, 10)}, "win 16, loss 4"},
		{`"system": "wtc"`, []string{victory(5, 0, 0), victory(0, 0, 0)}, "draw 10, draw 10"},
		{`"system": "wtc"`, []string{`"outcome": "win",` + victory(5, 0, 0), `"outcome": "loss",` + victory(0, 0, 0)}, "win 10, loss 10"},
		{`"system": "wtc"`, []string{victory(0, 0, 0), victory(6, 0, 0)}, "loss 9, win 11"},
		{`"system": "wtc"`, []string{victory(10, 0, 0), victory(0, 0, 0)}, "win 11, loss 9"},
		{`"system": "wtc"`, []string{victory(11, 0, 0), victory(0, 0, 0)}, "win 12, loss 8"},
		{`"system": "wtc"`, []string{victory(50, 0, 0), victory(0, 0, 0)}, "win 19, loss 1"},
		{`"system": "wtc"`, []string{victory(50, 1, 0), victory(0, 0, 0)}, "win 20, loss 0"},
		{`"system": "wtc"`, []string{`"outcome": "win"`, `"outcome": "loss"`}, "win 20, loss 0"},
		{`"system": "blood_bowl"`, []string{bowl(3, 3), bowl(0, 2)}, "win 6, loss 0"},
		{`"system": "blood_bowl"`, []string{bowl(0, 4), bowl(0, 0)}, "draw 3, draw 2"},
		{`"system": "blood_bowl"`, []string{bowl(3, 0), bowl(4, 0)}, "loss 1, win 4"},
		{`"system": "blood_bowl"`, []string{`"outcome": "win"`, `"outcome": "loss"`}, "win 3, loss 0"},
		{`"system": "blood_bowl", "format": "elimination"`, []string{`"outcome": "loss",` + bowl(1, 0), `"outcome": "win",` + bowl(1, 0)}, "loss 0, win 3"},
		{`"system": "bolt_action"`, []string{`"outcome": "win", "values": {"destroyed": 200}`, `"outcome": "loss", "values": {"destroyed": 600}`}, "win 3, loss 0"},
	} {
		file := parsed(t, oneGame(test.rules, test.seats...))
		rows := standingsByID(t, file)
		judged, err := file.Judged()
		require.NoError(t, err)
		var got []string
		for _, seat := range judged.Games[0].Seats {
			got = append(got, fmt.Sprintf("%s %s", seat.Outcome, rows[seat.Player].Points))
		}
		assert.Equal(t, test.want, strings.Join(got, ", "), "%s %v", test.rules, test.seats)
	}
}

func TestABadResultOrSystemIsRefusedByName(t *testing.T) {
	const game = "games[0].seats"
	for _, test := range []struct {
		rules string
		seats []string
		want  string
	}{
		{`"system": "wtc"`, []string{victory(0, 0, 0), victory(51, 0, 0)}, game + "[1].values.primary: Primary for b runs from 0 to 50, and cannot be 51."},
		{`"system": "wtc"`, []string{victory(0, 0, 5), victory(0, 0, 0)}, game + "[0].values.painted: Painted for a is 0 or 10, and not 5."},
		{`"system": "wtc"`, []string{victory(9, 0, 0), `"faction": ""`}, game + "[1].values.primary: Primary for b is missing."},
		{`"system": "wtc"`, []string{`"score": 8,` + victory(9, 0, 0), victory(0, 0, 0)}, game + "[0].score: The figures for a add up to 9, and not to 8."},
		{`"system": "blood_bowl"`, []string{`"outcome": "win",` + bowl(1, 0), `"outcome": "loss",` + bowl(2, 0)}, game + "[0].outcome: The totals 1, 2 give a a loss, and not a win."},
		{`"system": "blood_bowl"`, []string{`"outcome": "win",` + bowl(1, 0), `"outcome": "loss",` + bowl(1, 0)}, game + "[0].outcome: The totals 1, 1 give a a draw, and not a win."},
		{`"system": "blood_bowl"`, []string{`"values": {"touchdown": 1}`, bowl(1, 0)}, `no figure "touchdown". Theirs are [touchdowns casualties].`},
		{`"system": "magic"`, []string{`"values": {"games_drawn": 1}`, `"values": {"games_drawn": 0}`}, "Games drawn is the same for everyone, but a has 1 and b has 0."},
		{`"system": "bolt_action"`, []string{`"values": {"destroyed": 1}`, `"values": {"destroyed": 0}`}, game + "[0].outcome: missing"},
		{`"system": "commander", "scoring": {"ties": "barred"}`, places(1, 2, 2, 4), game + "[2].values.place: b and c are both in place 2, and this league bars ties."},
		{`"system": "commander"`, places(1, 2, 4), "c cannot have place 4 in a game for 3."},
		{`"system": "commander"`, places(3, 2, 3), "Nobody has place 1."},
		{`"system": "blood_bowl"`, []string{bowl(1, 0), `"values": {"touchdowns": null}`}, "Touchdowns for b is missing."},
		{`"system": "blood_bowl"`, []string{bowl(1, 0), `"values": {"touchdowns": 1.5}`}, game + "[1].values.touchdowns: expected a whole number"},
		{`"name": "plain"`, []string{bowl(1, 0), bowl(0, 0)}, "have no figures"},
		{`"system": "chess"`, places(1, 2), `system: unknown system "chess"`},
		{`"system": "magic", "tiebreaks": ["touchdowns"]`, places(1, 2), `tiebreaks[0]: unknown tiebreak "touchdowns"`},
		{`"system": "magic", "scoring": {"floor": "4/3"}`, places(1, 2), "scoring.floor: The floor is from 0 to 1"},
		{`"system": "magic", "scoring": {"outcome": "place"}`, places(1, 2), "scoring.outcome: First place can win only if"},
		{`"system": "wtc", "scoring": {"places": [1]}`, places(1, 2), "scoring.places: Points go by place or by the margin"},
		{`"scoring": {"figures": [{"key": "sos", "label": "S", "max": 1}]}`, places(1, 2), "scoring.figures[0].key: sos is a tiebreak already."},
		{`"system": "magic", "scoring": {"bonuses": [{"figure": "games_won", "when": "each", "points": 1}]}`, places(1, 2), "scoring.bonuses[0].value"},
	} {
		_, err := league.ParseFile([]byte(oneGame(test.rules, test.seats...)))
		assert.ErrorContains(t, err, test.want)
	}
}

func TestAFigureBreaksATieAndIsSummed(t *testing.T) {
	rows, err := parsed(t, oneGame(`"system": "blood_bowl"`, bowl(1, 1), bowl(1, 2))).Standings()
	require.NoError(t, err)
	assert.Equal(t, "b", rows[0].Player)
	assert.Equal(t, 2, rows[1].Rank)
	assert.Equal(t, scoring.Values{"touchdowns": 1, "casualties": 2}, rows[0].Values)

	byID := standingsByID(t, parsed(t, oneGame(`"system": "commander", "tiebreaks": ["place"]`, places(4, 1, 2, 3)...)))
	assert.Equal(t, []int{4, 1, 2, 3}, []int{byID["a"].Rank, byID["b"].Rank, byID["c"].Rank, byID["d"].Rank}, "the lowest place is the best")
}

func TestTheFloorIsASetting(t *testing.T) {
	for floor, want := range map[string]float64{`"1/3"`: 1.0 / 3, `0.33`: 0.33, `0`: 0} {
		rows := standingsByID(t, parsed(t, oneGame(`"system": "magic", "scoring": {"floor": `+floor+`}`, `"values": {"games_won": 2}`, `"values": {}`)))
		for _, value := range []scoring.Value{rows["a"].Tiebreak(scoring.OMW), rows["a"].Tiebreak(scoring.OGW), rows["b"].Tiebreak(scoring.GW)} {
			assert.InDelta(t, want, value.Float64(), 1e-12, floor)
		}
	}
}

func TestThePaintedFigureEarnsTheStoresHobbyPoints(t *testing.T) {
	rows := standingsByID(t, parsed(t, oneGame(`"system": "warhammer_40k", "extras": {"painted": 2}`, victory(0, 0, 10), victory(20, 0, 0))))
	assert.Equal(t, []scoring.Points{200, 0}, []scoring.Points{rows["a"].Hobby, rows["b"].Hobby})
}

func TestAPaintingMarkIsTheFigure(t *testing.T) {
	const rules = `"tiebreaks": ["painted"], "scoring": {"figures": [{"key": "painted", "label": "Painted", "max": 1, "tick": true}],
		"bonuses": [{"figure": "painted", "when": "at_least", "value": 1, "points": 2, "hobby": true}]}`
	rows := standingsByID(t, parsed(t, oneGame(rules, `"outcome": "draw"`, `"outcome": "draw", "painted": true`)))
	assert.Equal(t, []int{2, 1}, []int{rows["a"].Rank, rows["b"].Rank})
	assert.Equal(t, scoring.Values{"painted": 1}, rows["b"].Values)
	assert.Equal(t, 2*scoring.Point, rows["b"].Hobby)
}

func TestOnlyMagicHasTheFloorOfAThird(t *testing.T) {
	for rules, want := range map[string]float64{`"system": "magic"`: 1.0 / 3, `"tiebreaks": ["omw"]`: 0.33} {
		rows := standingsByID(t, parsed(t, oneGame(rules, `"outcome": "win"`, `"outcome": "loss"`)))
		assert.InDelta(t, want, rows["a"].Tiebreak(scoring.OMW).Float64(), 1e-12, rules)
	}
}

// By outcomes the two winners would meet. By the margins, the narrow winner is nearer to the narrow loser than to the other winner.
func TestPairingFollowsTheSystemsPoints(t *testing.T) {
	var games []string
	for i, lead := range []int{50, 45, 6, 7} {
		games = append(games, fmt.Sprintf(`{"round": 1, "seats": [{"player": "w%d", %s}, {"player": "l%d", %s}]}`, i, victory(lead, 0, 0), i, victory(0, 0, 0)))
	}
	for seed := range 8 {
		file := parsed(t, fmt.Sprintf(`{"system": "wtc", "seed": %d, "games": [%s], "players": [{"id": "w0"}, {"id": "w1"}, {"id": "w2"}, {"id": "w3"},
			{"id": "l0"}, {"id": "l1"}, {"id": "l2"}, {"id": "l3"}]}`, seed, strings.Join(games, ",")))
		round, err := file.PairNext()
		require.NoError(t, err)
		assert.ElementsMatch(t, []string{"w0", "w1"}, []string{round.Games[0].Seats[0].Player, round.Games[0].Seats[1].Player})
		assert.ElementsMatch(t, []string{"l0", "l1"}, []string{round.Games[3].Seats[0].Player, round.Games[3].Seats[1].Player})
	}
}

// Each row's points must be what its explanation adds up to, and a file that is written out must read back the same.
func TestEverySystemPlaysASeason(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	for _, system := range league.Systems() {
		file := parsed(t, fmt.Sprintf(`{"system": %q, "rounds": 4, "players": []}`, system))
		for i := range 7 + random.IntN(10) {
			file.Players = append(file.Players, league.Player{ID: fmt.Sprint(i)})
		}
		for range file.Rounds {
			round, err := file.PairNext()
			require.NoError(t, err, system)
			for _, game := range round.Games {
				playWithFigures(random, file.Scoring, game.Seats)
				file.Games = append(file.Games, game)
			}
		}
		table, err := file.Table()
		require.NoError(t, err, system)
		for _, row := range table.Rows {
			explanation, _ := table.Explain(row.Player)
			sum := 0.0
			for _, share := range explanation.Points {
				sum += share.Value.Float64()
			}
			assert.InDelta(t, float64(row.Points)/100, sum, 1e-9, system)
		}
		written, err := json.Marshal(file)
		require.NoError(t, err)
		assert.Equal(t, file, parsed(t, string(written)), system)
	}
}

func playWithFigures(random *rand.Rand, system scoring.System, seats []league.Seat) {
	for i, place := range random.Perm(len(seats)) {
		if !system.Decides() {
			seats[i].Outcome = []scoring.Outcome{scoring.Win, scoring.Loss}[min(place, 1)]
		}
		for _, figure := range system.Figures {
			if seats[i].Values == nil {
				seats[i].Values = scoring.Values{}
			}
			switch {
			case figure.Key == scoring.PlaceKey:
				seats[i].Values[figure.Key] = place + 1
			case figure.Tick:
				seats[i].Values[figure.Key] = figure.Max * random.IntN(2)
			case !figure.Shared:
				seats[i].Values[figure.Key] = random.IntN(figure.Max + 1)
			}
		}
	}
}
