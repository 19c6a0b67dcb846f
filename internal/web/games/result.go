package games

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// What the field "seats" holds when it does not hold the winner's id.
const (
	drawn    = "draw"
	allLoses = "nobody"
)

func seatField(i int, name string) string { return fmt.Sprintf("seats[%d].%s", i, name) }

func readResult(f *form.Form, seats []view.Seat) matches.Result {
	winner := f.Text("seats")
	known := slices.ContainsFunc(seats, func(seat view.Seat) bool { return seat.Player == winner })
	if !known && winner != drawn && winner != allLoses {
		f.Fail("seats", "Choose the player of this match who won, or a draw.")
	}
	result := make(matches.Result, len(seats))
	for i, seat := range seats {
		result[i] = matches.Seat{
			Player: seat.Player, Outcome: matches.Loss,
			Score: f.IntOr(seatField(i, "score"), 0), Lost: f.OptionalInt(seatField(i, "lost")),
		}
		switch winner {
		case seat.Player:
			result[i].Outcome = matches.Win
		case drawn:
			result[i].Outcome = matches.Draw
		}
	}
	return result
}

func fillResult(f *form.Form, seats []view.Seat, result matches.Result) {
	f.Set("seats", allLoses)
	for i, seat := range seats {
		reported, _ := result.Seat(seat.Player)
		switch reported.Outcome {
		case matches.Win:
			f.Set("seats", seat.Player)
		case matches.Draw:
			f.Set("seats", drawn)
		}
		f.SetInt(seatField(i, "score"), &reported.Score)
		f.SetInt(seatField(i, "lost"), reported.Lost)
	}
}
