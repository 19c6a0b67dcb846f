package ui

import "github.com/muster/muster/league"

// WeeksTitle names the page that says what each round is played with.
func WeeksTitle(s league.Settings) string {
	if s.HasArmyPoints() {
		return "Army sizes and scenarios"
	}
	return "Scenarios"
}
