package scoring_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/scoring"
)

var outcomes = map[string][2]scoring.Outcome{">": {scoring.Win, scoring.Loss}, "=": {scoring.Draw, scoring.Draw}}

// eventOf reads rounds such as "a > b 120 45, c = d, e", in which e has the bye.
func eventOf(rounds ...string) scoring.Event {
	event := scoring.Event{Scheme: scoring.DefaultScheme(), MovBase: scoring.DefaultMovBase}
	for i, round := range rounds {
		for game := range strings.SplitSeq(round, ",") {
			words := strings.Fields(game)
			if len(words) == 1 {
				event.Byes = append(event.Byes, scoring.Bye{Round: i + 1, Player: enter(&event, words[0])})
				continue
			}
			seats := make([]scoring.Seat, 2)
			for side := range seats {
				seats[side] = scoring.Seat{Player: enter(&event, words[2*side]), Outcome: outcomes[words[1]][side]}
				if len(words) == 5 {
					seats[side].Score, _ = strconv.Atoi(words[3+side])
				}
			}
			event.Games = append(event.Games, scoring.Game{Round: i + 1, Seats: seats})
		}
	}
	return event
}

func enter(event *scoring.Event, id string) int {
	if !slices.Contains(event.Players, id) {
		event.Players = append(event.Players, id)
	}
	return slices.Index(event.Players, id)
}

// giveRecord plays a player's wins, losses and draws against a filler.
func giveRecord(event *scoring.Event, id string, wins, losses, draws int) {
	own, filler := enter(event, id), enter(event, "filler")
	play := func(times int, a, b scoring.Outcome) {
		for range times {
			seats := []scoring.Seat{{Player: own, Outcome: a}, {Player: filler, Outcome: b}}
			event.Games = append(event.Games, scoring.Game{Round: 1, Seats: seats})
		}
	}
	play(wins, scoring.Win, scoring.Loss)
	play(losses, scoring.Loss, scoring.Win)
	play(draws, scoring.Draw, scoring.Draw)
}

func rank(t *testing.T, event scoring.Event, tiebreaks ...scoring.Tiebreak) *scoring.Table {
	t.Helper()
	event.Tiebreaks = tiebreaks
	table, err := scoring.Rank(event)
	require.NoError(t, err)
	return table
}

func rowOf(table *scoring.Table, id string) scoring.Row {
	return table.Rows[slices.IndexFunc(table.Rows, func(row scoring.Row) bool { return row.Player == id })]
}

func ranks(table *scoring.Table) map[string]int {
	ranks := map[string]int{}
	for _, row := range table.Rows {
		ranks[row.Player] = row.Rank
	}
	return ranks
}

// fivePlayers ends with a on 7 points, e on 6, c on 5, d on 4 and b on 3.
func fivePlayers() scoring.Event {
	return eventOf(
		"a > b 120 45, c = d 50 50, e",
		"a > e 80 70, c > b 60 0, d",
		"a = c 30 30, e > d 100 10, b",
	)
}
