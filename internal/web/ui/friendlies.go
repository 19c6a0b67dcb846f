package ui

import "github.com/muster/muster/scoring"

// FriendlyRule says what a friendly is worth in a league.
func FriendlyRule(extras scoring.Extras) string {
	switch extras.Friendlies {
	case scoring.CountBonuses:
		return "In this league a friendly earns the bonuses, whoever wins."
	case scoring.CountFully:
		return "In this league a friendly counts as any other game."
	default:
		return "In this league a friendly earns no points."
	}
}
