package ui

import (
	"fmt"

	"github.com/muster/muster/league/view"
)

// Record is a player's wins, draws and losses, and the byes without which their points would look wrong.
func Record(row view.Standing) string {
	text := fmt.Sprintf("%dW %dD %dL", row.Wins, row.Draws, row.Losses)
	if row.Byes > 0 {
		text += ", " + Count(row.Byes, "bye", "byes")
	}
	return text
}

// Departure says how a row's player left the league, or is empty if they have not.
func Departure(row view.Standing) string {
	switch {
	case row.Disqualified:
		return "Disqualified"
	case row.Dropped:
		return "Dropped"
	}
	return ""
}
