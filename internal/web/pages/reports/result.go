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
	// drawnWithout comes before the id of the one who lost, where the others drew.
	drawnWithout = "draw-without-"
)

func seatField(i int, name string) string { return fmt.Sprintf("seats[%d].%s", i, name) }

func seatFields(g game, name string) []string {
	fields := make([]string, len(g.Seats))
	for i := range fields {
		fields[i] = seatField(i, name)
	}
	return fields
}

// draws offers the ways in which a game can end level. Of three players, two can draw.
func draws(seats []view.Seat) []form.Option {
	if len(seats) == 2 {
		return []form.Option{{Value: drawn, Label: "A draw"}}
	}
	options := []form.Option{{Value: drawn, Label: "All drew"}}
	for _, seat := range seats {
		options = append(options, form.Option{Value: drawnWithout + seat.Player, Label: seat.Name + " lost; the others drew"})
	}
	return options
}

// readResult leaves the outcomes empty where no winner is chosen and the figures decide.
// penalties offers the results that only a ruling can give.
func penalties(g game) (options []form.Option) {
	if len(g.Seats) == 2 && g.stage().Draws {
		for i, seat := range g.Seats {
			options = append(options, form.Option{Value: drawnWithout + seat.Player, Label: seat.Name + " loses; " + g.Seats[1-i].Name + " draws"})
		}
	}
	return append(options, form.Option{Value: allLoses, Label: "Nobody: all lose"})
}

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
		case winner == drawn, othersDrew && loser != seat.Player:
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
	case with[matches.Loss] != "":
		return drawnWithout + with[matches.Loss]
	}
	return drawn
}
