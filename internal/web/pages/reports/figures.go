package reports

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// numbers are the fields for the score and figures of one game's result.
type numbers struct {
	system scoring.System
	// name gives the field for a path below a seat, such as "score" or "values.primary".
	name func(seat int, path string) string
	// within names the game, on a page that has several.
	within string
}

func (g game) numbers() numbers { return numbers{system: g.league.Scoring, name: seatField} }

// field gives a figure's field. The first seat's stands for a figure that all share.
func (n numbers) field(seat int, figure scoring.Figure) string {
	if figure.Shared {
		seat = 0
	}
	return n.name(seat, "values."+figure.Key)
}

// figures gives those that are asked of the game as a whole, or else those asked of each player.
func (n numbers) figures(shared bool) []scoring.Figure {
	return slices.DeleteFunc(n.system.Asked(), func(figure scoring.Figure) bool { return figure.Shared != shared })
}

func (n numbers) typed(f *form.Form, seats int) bool {
	for seat := range seats {
		if f.Filled(n.name(seat, "score")) {
			return true
		}
	}
	return n.figuresTyped(f, seats)
}

func (n numbers) figuresTyped(f *form.Form, seats int) bool {
	for seat := range seats {
		if slices.ContainsFunc(n.system.Asked(), func(figure scoring.Figure) bool { return f.Filled(n.field(seat, figure)) }) {
			return true
		}
	}
	return false
}

// decides reports whether a figure is typed and helps to give the outcome. An empty one is then no 0, but was forgotten.
func (n numbers) decides(figure scoring.Figure) bool {
	return !figure.Tick && (n.system.Outcome == scoring.ByTotal && figure.InTotal || n.system.Outcome == scoring.ByPlace && figure.Key == scoring.PlaceKey)
}

// read gives a result its scores and figures. One whose outcomes are stated may have no figures at all.
func (n numbers) read(f *form.Form, result matches.Result, stated bool) {
	skip := stated && !n.figuresTyped(f, len(result))
	for i := range result {
		result[i].Score = f.IntOr(n.name(i, "score"), 0)
		if skip {
			continue
		}
		result[i].Values = map[string]int{}
		for _, figure := range n.system.Asked() {
			value := n.readFigure(f, i, len(result), figure)
			if result[i].Values[figure.Key] = value; figure.InTotal {
				result[i].Score += value
			}
		}
	}
}

func (n numbers) readFigure(f *form.Form, seat, seats int, figure scoring.Figure) int {
	switch name := n.field(seat, figure); {
	case figure.Key == scoring.PlaceKey && n.sharesLastPlace(seats) && !f.Filled(name) && n.placed(f, seats) > 0:
		return n.placed(f, seats) + 1
	case figure.Tick && f.Checked(name):
		return figure.Max
	case n.decides(figure), figure.Min > 0:
		return f.Int(name)
	default:
		return f.IntOr(name, 0)
	}
}

// sharesLastPlace reports whether players whose place is left empty share the one after all the others.
// Most games for several have a winner and no order among the rest.
func (n numbers) sharesLastPlace(seats int) bool {
	return seats > 2 && n.system.Outcome == scoring.ByPlace && n.system.Ties != scoring.TiesBarred
}

// placed counts the players whose place is typed.
func (n numbers) placed(f *form.Form, seats int) (count int) {
	for seat := range seats {
		if f.Filled(n.name(seat, "values."+scoring.PlaceKey)) {
			count++
		}
	}
	return count
}

func (n numbers) fill(f *form.Form, seat int, reported matches.Seat) {
	if n.system.AsksScore() {
		f.SetInt(n.name(seat, "score"), &reported.Score)
	}
	for _, figure := range n.system.Asked() {
		if value, has := reported.Values[figure.Key]; figure.Tick {
			f.SetChecked(n.field(seat, figure), value != 0)
		} else if has {
			f.SetInt(n.field(seat, figure), &value)
		}
	}
}

// decided reports whether a result's figures alone give the outcomes that it has.
func (n numbers) decided(result matches.Result) bool {
	lines := make([]scoring.Line, len(result))
	for i, seat := range result {
		lines[i].Values = seat.Values
	}
	return n.system.Judge(lines, scoring.Strict) == nil &&
		slices.EqualFunc(lines, result, func(line scoring.Line, seat matches.Seat) bool { return string(line.Outcome) == string(seat.Outcome) })
}

// lowerScore asks about a winner who scored less than another player. It is empty where
// there is none, or where the figures decide, since such a result is then refused.
func lowerScore(system scoring.System, seats []view.Seat, result matches.Result) string {
	// A negative score is refused by name, which no question should come before.
	if system.Decides() || !result.WonOnLowerScore() || slices.ContainsFunc(result, func(seat matches.Seat) bool { return seat.Score < 0 }) {
		return ""
	}
	var winner, highest matches.Seat
	for _, seat := range result {
		if seat.Outcome == matches.Win {
			winner = seat
		} else if seat.Score > highest.Score {
			highest = seat
		}
	}
	name := func(player string) string {
		if at := slices.IndexFunc(seats, func(seat view.Seat) bool { return seat.Player == player }); at >= 0 {
			return seats[at].Name
		}
		return "A player"
	}
	return fmt.Sprintf("%s won with %d, although %s scored %d.", name(winner.Player), winner.Score, name(highest.Player), highest.Score)
}
