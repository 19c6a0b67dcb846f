package standings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/scoring"
)

var shortHeadings = map[scoring.Tiebreak]string{
	scoring.Buchholz: "BH", scoring.BuchholzCut1: "BH-1", scoring.SonnebornBerger: "SB",
	scoring.ScoreDifference: "DIFF", scoring.HeadToHead: "H2H",
}

// named reports whether a tiebreak has a name of the league's own, which is not shortened.
func named(system scoring.System, tiebreak scoring.Tiebreak) bool {
	return !tiebreak.Valid() || system.Label(tiebreak) != tiebreak.Label()
}

func showsFigures(system scoring.System, tiebreaks []scoring.Tiebreak) bool {
	return len(system.Columns(tiebreaks)) > 0 || slices.ContainsFunc(tiebreaks, func(t scoring.Tiebreak) bool { return named(system, t) })
}

func heading(system scoring.System, tiebreak scoring.Tiebreak) string {
	if named(system, tiebreak) {
		return system.Label(tiebreak)
	}
	if short, ok := shortHeadings[tiebreak]; ok {
		return short
	}
	return strings.ToUpper(string(tiebreak))
}

func fullHeading(system scoring.System, tiebreak scoring.Tiebreak) string {
	if named(system, tiebreak) {
		return system.Label(tiebreak)
	}
	return fmt.Sprintf("%s (%s)", tiebreak.Label(), heading(system, tiebreak))
}

// pointsInWords says what a result earns.
func pointsInWords(system scoring.System, points scoring.Scheme) []string {
	earns := fmt.Sprintf("Points for a win: %s; a draw: %s; a loss: %s", points.Win, points.Draw, points.Loss)
	var steps []string
	for _, row := range system.Margins {
		steps = append(steps, fmt.Sprintf("%s–%s from %d", row.Ahead, row.Behind, row.From))
		earns = "Points by the margin: " + strings.Join(steps, ", ")
	}
	for _, place := range system.Places {
		steps = append(steps, place.String())
		earns = "Points by place, from first: " + strings.Join(steps, ", ")
	}
	sentences := []string{fmt.Sprintf("%s; a bye: %s.", earns, points.Bye)}
	for _, bonus := range system.Bonuses {
		kind := "Bonus"
		if bonus.Hobby {
			kind = "Hobby bonus"
		}
		sentences = append(sentences, fmt.Sprintf("%s of %s for %s.", kind, bonus.Points, system.Explain(bonus)))
	}
	return sentences
}
