package ui

import "github.com/muster/muster/league"

// SizeLabel names the most that a list may cost in a round. It is empty for a game that has no such limit.
func SizeLabel(s league.Settings) string {
	switch {
	case s.HasRuleset():
		return "Army points"
	case s.Terms().Miniatures, s.HasArmyPoints():
		return "Points limit"
	}
	return ""
}

// WeeksTitle names the page that says what each round is played with.
func WeeksTitle(s league.Settings) string {
	if s.HasRuleset() {
		return "Army sizes and scenarios"
	}
	if SizeLabel(s) != "" {
		return "Points limits and scenarios"
	}
	return "Scenarios"
}
