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
