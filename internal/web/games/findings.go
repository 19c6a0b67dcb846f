package games

import (
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// moment is one event of a log in words, with what the rules engine said of it.
type moment struct {
	text       string
	opensRound bool
	findings   []battle.Finding
	unchecked  []battle.Unchecked
}

// retell returns a log's events, and apart from them what was said of the game as a whole.
func retell(log *battle.Log, verification *battle.Verification, seats []view.Seat) (events []moment, whole moment) {
	teller := newTeller(log, seats)
	events = make([]moment, len(log.Events))
	for i := range log.Events {
		events[i] = moment{text: teller.tell(&log.Events[i]), opensRound: log.Events[i].Type == battle.EventInitiative}
	}
	about := func(event *int) *moment {
		if event == nil || *event >= len(events) {
			return &whole
		}
		return &events[*event]
	}
	for _, finding := range verification.Findings {
		at := about(finding.Event)
		at.findings = append(at.findings, finding)
	}
	for _, gap := range verification.Unchecked {
		at := about(gap.Event)
		at.unchecked = append(at.unchecked, gap)
	}
	return events, whole
}
