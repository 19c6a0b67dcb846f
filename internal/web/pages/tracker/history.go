package tracker

import (
	"slices"

	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/rules/battle"
)

// recentEvents is how many of the latest events the page retells.
const recentEvents = 12

// retell words the latest events, and every earlier one with a finding, newest first.
func (b *board) retell() {
	found := map[int]bool{}
	for _, finding := range b.Game.Verification.Findings {
		if finding.Event != nil {
			found[*finding.Event] = true
		}
	}
	// Wording is slow, so the rest stand as empty notes. Those stay that number the rounds, or bear on what a unit is called.
	log := b.Game.Log
	log.Events = slices.Clone(log.Events)
	for i := range slices.Backward(log.Events) {
		if found[i] || i >= len(log.Events)-recentEvents {
			b.history = append(b.history, i)
		} else if e := &log.Events[i]; e.Type != battle.EventInitiative && e.Type != battle.EventLeave && len(e.Wounds) == 0 {
			log.Events[i] = battle.Event{Type: battle.EventNote}
		}
	}
	b.moments, b.whole = logtext.Log(&log, &b.Game.Verification, ui.Names(b.Match.Seats))
}

func (b *board) historyTitle() string {
	if n := len(b.Game.Verification.Findings); n > 0 {
		return "The game so far: " + ui.Count(n, "finding", "findings")
	}
	return "The game so far"
}
