package settings

import (
	"cmp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/scoring"
)

// example is an invented game, scored as the standings would score it.
type example struct {
	seats []exampleSeat
	bye   scoring.Points
	// problem says why the form cannot be scored yet.
	problem string
}

type exampleSeat struct {
	name, result, working string
	outcome               scoring.Outcome
	points, hobby         scoring.Points
}

var exampleNames = []string{"Ada", "Bo", "Cy", "Dee"}

// exampleOf scores a game by what the form holds. It reads a copy, so that nothing half typed is marked as wrong.
func exampleOf(typed *form.Form) example {
	f := form.Posted(typed.Values())
	in := readScoring(f)
	if err := f.Err(); err != nil {
		return example{problem: fault.From(err).Fields[0].Message}
	}
	system := *in.Scoring
	if bad := system.Check(); bad != nil {
		return example{problem: bad.Cause}
	}
	lines := exampleLines(system)
	if bad := system.Judge(lines, scoring.Strict); bad != nil {
		return example{problem: bad.Cause}
	}
	game := scoring.Game{Round: 1}
	for i, line := range lines {
		game.Seats = append(game.Seats, scoring.Seat{Player: i, Outcome: line.Outcome, Score: line.Score, Values: line.Values})
	}
	table, err := scoring.Rank(scoring.Event{Players: exampleNames[:len(lines)], Games: []scoring.Game{game}, System: system, Scheme: *in.Points})
	if err != nil {
		return example{problem: err.Error()}
	}
	worked := example{bye: in.Points.Bye}
	for _, line := range lines {
		row := table.Rows[slices.IndexFunc(table.Rows, func(row scoring.Row) bool { return row.Player == line.Name })]
		explanation, _ := table.Explain(line.Name)
		seat := exampleSeat{name: line.Name, result: system.Summary(line.Score, line.Values), outcome: line.Outcome, points: row.Points, hobby: row.Hobby}
		if system.Scored() {
			seat.result = system.TotalLabel() + " " + seat.result
		}
		if len(explanation.Points) > 1 {
			seat.working = working(explanation.Points)
		}
		worked.seats = append(worked.seats, seat)
	}
	return worked
}

// working reads like "3 for the result + 1 for Touchdowns: 3 or more".
func working(shares []scoring.Share) string {
	terms := make([]string, len(shares))
	for i, share := range shares {
		terms[i] = share.Value.String() + " for " + cmp.Or(share.Note, "the result")
	}
	return strings.Join(terms, " + ")
}

// exampleLines invents a game that Ada wins: one for four where places count, and otherwise for two.
func exampleLines(system scoring.System) []scoring.Line {
	lines := make([]scoring.Line, 2)
	if place, _ := system.Figure(scoring.PlaceKey); system.Outcome == scoring.ByPlace {
		lines = make([]scoring.Line, min(max(place.Max, len(lines)), len(exampleNames)))
	}
	for i := range lines {
		lines[i] = scoring.Line{Name: exampleNames[i], Values: scoring.Values{}}
		for _, figure := range system.Figures {
			lines[i].Values[figure.Key] = min(max(exampleValue(system, figure, i), figure.Min), figure.Max)
		}
		if !system.Decides() {
			lines[i].Outcome = []scoring.Outcome{scoring.Win, scoring.Loss}[i]
		}
		if system.AsksScore() {
			lines[i].Score = []int{80, 48}[i]
		}
	}
	return lines
}

// exampleValue gives the first seat enough for a figure's bonus, or a fair share of its range, and each later seat less.
func exampleValue(system scoring.System, figure scoring.Figure, seat int) int {
	const small, large = 30, 1000
	best := min(figure.Max, large) * 4 / 5
	if figure.Max <= small {
		best = min(figure.Max, 2)
	}
	if at := slices.IndexFunc(system.Bonuses, func(b scoring.Bonus) bool { return b.Figure == figure.Key && b.When == scoring.AtLeast }); at >= 0 {
		best = max(best, system.Bonuses[at].Value)
	}
	switch {
	case figure.Key == scoring.PlaceKey:
		return seat + 1
	case figure.Shared, figure.Tick && seat > 0:
		return 0
	case figure.Tick:
		return figure.Max
	}
	return best / (seat + 1)
}
