package league

import "slices"

// Format is how a league decides who plays whom.
type Format string

// The formats.
const (
	// Swiss pairs players on similar points who have not met.
	Swiss Format = "swiss"
	// RoundRobin has everyone meet everyone once, by the Berger tables.
	RoundRobin Format = "round_robin"
	// DoubleRoundRobin goes through the tables twice, with seats swapped.
	DoubleRoundRobin Format = "double_round_robin"
	// Open lets players choose their opponents, and play several games in a round.
	Open Format = "open"
	// Elimination is a bracket from the first round.
	Elimination Format = "elimination"
	// DoubleElimination is a bracket from the first round, which a player leaves with their second loss.
	DoubleElimination Format = "double_elimination"
)

type formatRow struct {
	format         Format
	stage          Stage
	label, summary string
}

// formatTable is the only place that tells formats apart. The default comes first.
var formatTable = []formatRow{
	{Swiss, swissStage, "Swiss: paired by points", "Swiss pairing"},
	{RoundRobin, roundRobinStage(1), "Round robin: all meet once", "Everyone plays everyone"},
	{DoubleRoundRobin, roundRobinStage(2), "Double round robin", "Everyone plays everyone twice"},
	{Open, openStage, "Open play: players choose", "Choose your own opponents"},
	{Elimination, bracketStage, "Single elimination", "Knock-out"},
	{DoubleElimination, doubleBracketStage(), "Double elimination", "Knock-out, with a second chance"},
}

// row gives the default's row for a format that is empty or unknown.
func (f Format) row() *formatRow {
	for i := range formatTable {
		if formatTable[i].format == f {
			return &formatTable[i]
		}
	}
	return &formatTable[0]
}

// Formats lists every format.
func Formats() []Format {
	formats := make([]Format, len(formatTable))
	for i, row := range formatTable {
		formats[i] = row.format
	}
	return formats
}

// Valid reports whether f is one of [Formats].
func (f Format) Valid() bool { return slices.Contains(Formats(), f) }

// Stage gives the stage that a league of this format starts with, and stays in
// until any cut. A format that is empty or unknown gives that of [Swiss].
func (f Format) Stage() Stage { return f.row().stage }

// Label names the format for an organiser who is choosing one.
func (f Format) Label() string { return f.row().label }

// Summary describes the format in a few words, for a player who may sign up.
func (f Format) Summary() string { return f.row().summary }
