package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// What the field "seats" holds when it does not hold the winner's id.
const (
	drawn    = "draw"
	allLoses = "nobody"
	// drawnWithout comes before the id of the one who lost, where a ruling gives their opponent a draw.
	drawnWithout = "draw-without-"
)

// outField has those who lost a drawn game for three or more.
const outField = "out"

func seatField(i int, name string) string { return fmt.Sprintf("seats[%d].%s", i, name) }

func seatFields(g game, name string) []string {
	fields := make([]string, len(g.Seats))
	for i := range fields {
		fields[i] = seatField(i, name)
	}
	return fields
}

// penalties offers the results that only a ruling can give.
func penalties(g game) (options []form.Option) {
	if len(g.Seats) == 2 && g.stage().Draws {
		for i, seat := range g.Seats {
			options = append(options, form.Option{Value: drawnWithout + seat.Player, Label: seat.Name + " loses; " + g.Seats[1-i].Name + " draws"})
		}
	}
	return append(options, form.Option{Value: allLoses, Label: "Nobody: all lose"})
}

// readResult leaves the outcomes empty where no winner is chosen and the figures decide.
func readResult(f *form.Form, g game) matches.Result {
	winner, seats := f.Text("seats"), g.Seats
	stated := winner != "" || !g.league.Scoring.Decides()
	known := slices.ContainsFunc(seats, func(seat view.Seat) bool { return winner == seat.Player || winner == drawnWithout+seat.Player })
	if stated && !known && winner != drawn && winner != allLoses {
		f.Fail("seats", "Choose the player of this match who won, or a draw.")
	}
	result := make(matches.Result, len(seats))
	for i, seat := range seats {
		result[i] = matches.Seat{Player: seat.Player, Outcome: matches.Loss, Lost: f.OptionalInt(seatField(i, "lost"))}
		switch loser, othersDrew := strings.CutPrefix(winner, drawnWithout); {
		case !stated:
			result[i].Outcome = ""
		case winner == seat.Player:
			result[i].Outcome = matches.Win
		case winner == drawn && !slices.Contains(f.All(outField), seat.Player), othersDrew && loser != seat.Player:
			result[i].Outcome = matches.Draw
		}
	}
	g.numbers().read(f, result, stated)
	return result
}

func fillResult(f *form.Form, g game, result matches.Result) {
	f.Set("seats", choiceOf(result))
	if g.numbers().decided(result) {
		f.Set("seats", "")
	}
	for i, seat := range g.Seats {
		reported, _ := result.Seat(seat.Player)
		if f.Get("seats") == drawn && reported.Outcome == matches.Loss {
			f.Set(outField, append(f.All(outField), seat.Player)...)
		}
		g.numbers().fill(f, i, reported)
		f.SetInt(seatField(i, "lost"), reported.Lost)
	}
}

// choiceOf returns what the field "seats" holds for a result.
func choiceOf(result matches.Result) string {
	with := map[matches.Outcome]string{}
	for _, seat := range result {
		with[seat.Outcome] = seat.Player
	}
	switch {
	case with[matches.Win] != "":
		return with[matches.Win]
	case with[matches.Draw] == "":
		return allLoses
	case with[matches.Loss] != "" && len(result) == 2:
		return drawnWithout + with[matches.Loss]
	}
	return drawn
}
