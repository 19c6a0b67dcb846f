package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// table names the fields of one table's slip.
type table int

func (t table) winner() string  { return fmt.Sprintf("table%d", t) }
func (t table) players() string { return t.winner() + ".players" }

func (t table) numbers(system scoring.System) numbers {
	name := func(seat int, path string) string {
		if path == "score" {
			return fmt.Sprintf("%s.score%d", t.winner(), seat)
		}
		return t.winner() + "." + seatField(seat, path)
	}
	return numbers{system: system, name: name, within: t.String()}
}

func (t table) String() string {
	if t == newGame {
		return "New game"
	}
	return fmt.Sprintf("Table %d", int(t))
}

func (t table) typed(f *form.Form, system scoring.System) bool {
	return f.Filled(t.winner()) || t.numbers(system).typed(f, len(f.All(t.players())))
}

// readSlips names the players whom the page showed, so that a table re-paired
// meanwhile is refused. A table with nothing typed has no slip.
func readSlips(f *form.Form, system scoring.System) (in reports.SlipsInput) {
	for _, text := range f.All("tables") {
		number, _ := strconv.Atoi(text) // the use case refuses table 0
		t := table(number)
		if !t.typed(f, system) {
			continue
		}
		in.Slips = append(in.Slips, t.read(f, system, fmt.Sprintf("slips[%d]", len(in.Slips)), f.All(t.players())))
	}
	return in
}

// read returns the table's slip, which lies at path in the input. players has the values by which its form names a winner.
func (t table) read(f *form.Form, system scoring.System, path string, players []string) reports.Slip {
	winner := f.Text(t.winner())
	f.Alias(path, t.winner())
	stated, n := winner != "" || !system.Decides(), t.numbers(system)
	if stated && winner != drawn && !slices.Contains(players, winner) {
		f.Fail(t.winner(), "Choose who won, or clear the scores.")
	}
	slip, result := reports.Slip{Table: int(t)}, make(matches.Result, len(players))
	n.read(f, result, stated)
	for i, player := range players {
		f.Alias(path+"."+seatField(i, "score"), n.name(i, "score"))
		for _, figure := range system.Asked() {
			f.Alias(path+"."+seatField(i, "values."+figure.Key), n.field(i, figure))
		}
		slip.Seats = append(slip.Seats, reports.SlipSeat{Player: player, Outcome: outcome(player, winner), Score: result[i].Score, Values: result[i].Values})
	}
	return slip
}

func outcome(player, winner string) matches.Outcome {
	switch winner {
	case "":
		return ""
	case player:
		return matches.Win
	case drawn:
		return matches.Draw
	}
	return matches.Loss
}

// splitTables sets apart the tables that get a slip on the page: those without a
// final result, and any for which something was typed.
func splitTables(f *form.Form, round view.Round, system scoring.System) (toEnter, final []view.Match) {
	for _, match := range round.Matches {
		if match.Status == matches.Final && !table(match.Table).typed(f, system) {
			final = append(final, match)
		} else {
			toEnter = append(toEnter, match)
		}
	}
	return toEnter, final
}

// waitingOptions words each waiting result as the players reported it.
func waitingOptions(results []view.WaitingResult, system scoring.System) []form.Option {
	options := make([]form.Option, len(results))
	for i, waiting := range results {
		var lines []string
		for _, seat := range waiting.Match.Seats {
			reported, _ := waiting.Seats.Seat(seat.Player)
			summary := cmp.Or(system.Summary(reported.Score, reported.Values), "0")
			lines = append(lines, fmt.Sprintf("%s %s with %s", seat.Name, outcomeVerbs[reported.Outcome], strings.ReplaceAll(summary, ";", ",")))
		}
		label := fmt.Sprintf("Round %d, table %d: %s", waiting.Match.Round, waiting.Match.Table, strings.Join(lines, "; "))
		if waiting.Seats.WonOnLowerScore() {
			label += ". The lower score won."
		}
		options[i] = form.Option{Value: waiting.Report, Label: label}
	}
	return options
}

var outcomeVerbs = map[matches.Outcome]string{matches.Win: "won", matches.Draw: "drew", matches.Loss: "lost"}

// lowerScores asks about each slip whose winner scored less than another player.
func lowerScores(in reports.SlipsInput, system scoring.System, round view.Round) (doubts []string) {
	seats := map[int][]view.Seat{}
	for _, match := range round.Matches {
		seats[match.Table] = match.Seats
	}
	for _, slip := range in.Slips {
		var result matches.Result
		for _, seat := range slip.Seats {
			result = append(result, matches.Seat{Player: seat.Player, Outcome: seat.Outcome, Score: seat.Score})
		}
		if doubt := lowerScore(system, seats[slip.Table], result); doubt != "" {
			doubts = append(doubts, fmt.Sprintf("%s: %s", table(slip.Table), doubt))
		}
	}
	return doubts
}
