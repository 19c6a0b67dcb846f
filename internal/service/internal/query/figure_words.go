package query

import (
	"strings"

	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// FiguresInWords gives what a result's scores do not show, such as "A: Casualties 3; B: Casualties 0".
// It names players by id: see [Naming].
func FiguresInWords(system scoring.System, result matches.Result) string {
	var parts []string
	for _, seat := range result {
		if details := system.Details(seat.Values); details != "" {
			parts = append(parts, seat.Player+": "+details)
		}
	}
	return strings.Join(parts, "; ")
}
