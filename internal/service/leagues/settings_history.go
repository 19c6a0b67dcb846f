package leagues

import (
	"fmt"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// settingsChanges says what differs between two settings, for the history.
func settingsChanges(before, after league.Settings) string {
	return audit.Changes(worded(before), worded(after))
}

// wordedSettings have one text for each row of the scoring's tables, whose many
// numbers would otherwise crowd every other change out of the history's line.
type wordedSettings struct {
	league.Settings
	Scoring wordedScoring `json:"scoring"`
}

type wordedScoring struct {
	scoring.System
	Figures map[string]string `json:"figures"`
	Margins []string          `json:"margins"`
	Bonuses []string          `json:"bonuses"`
}

func worded(s league.Settings) wordedSettings {
	words := wordedScoring{System: s.Scoring, Figures: map[string]string{}}
	for _, figure := range s.Scoring.Figures {
		words.Figures[figure.Key] = figureInWords(figure)
	}
	for _, row := range s.Scoring.Margins {
		words.Margins = append(words.Margins, fmt.Sprintf("%s-%s from %d", row.Ahead, row.Behind, row.From))
	}
	for _, bonus := range s.Scoring.Bonuses {
		kind := ""
		if bonus.Hobby {
			kind = " hobby"
		}
		words.Bonuses = append(words.Bonuses, fmt.Sprintf("%s%s for %s", bonus.Points, kind, s.Scoring.Explain(bonus)))
	}
	return wordedSettings{Settings: s, Scoring: words}
}

func figureInWords(f scoring.Figure) string {
	if f.Retired {
		return "no longer asked for"
	}
	parts := []string{fmt.Sprintf("%s, %d to %d", f.Label, f.Min, f.Max)}
	for _, trait := range []struct {
		has   bool
		words string
	}{
		{f.Tick, "ticked"}, {f.InTotal, "in the total"}, {f.Shared, "shared"}, {f.Column, "a column"},
		{f.Lowest, "lowest is best"}, {f.Bye != 0, fmt.Sprintf("%d for a bye", f.Bye)},
	} {
		if trait.has {
			parts = append(parts, trait.words)
		}
	}
	return strings.Join(parts, ", ")
}
