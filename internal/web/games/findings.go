package games

import (
	"fmt"
	"strings"

	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/rules/battle"
)

// moment is one event of a log in words, with what the rules engine said of it.
type moment struct {
	text      string
	findings  []battle.Finding
	unchecked []battle.Unchecked
}

// retell returns a log's events, and apart from them what was said of the game as a whole.
func retell(log *battle.Log, verification *battle.Verification) (events []moment, whole moment) {
	names := map[string]string{}
	for _, side := range log.Sides {
		for _, unit := range side.Units {
			names[unit.ID] = unit.Label()
		}
	}
	events = make([]moment, len(log.Events))
	for i, event := range log.Events {
		events[i].text = tell(event, names)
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

func tell(event battle.Event, names map[string]string) string {
	if event.Type != battle.EventAttack {
		return strings.Join(strings.Fields(fmt.Sprintf("%s (%s) %s %s", names[event.Unit], event.Type, event.Name, event.Text)), " ")
	}
	parts := []string{names[event.Unit] + " attacked " + names[event.Target]}
	if event.Distance != nil {
		parts[0] += fmt.Sprintf(" at %g", *event.Distance)
	}
	if event.Cover == battle.SoftCover || event.Cover == battle.HardCover {
		parts[0] += fmt.Sprintf(" in %s cover", event.Cover)
	}
	roll := func(r *battle.Roll, one, many string) {
		if r != nil {
			parts = append(parts, ui.Count(r.Successes, one, many)+" on "+ui.Count(r.Dice, "die", "dice"))
		}
	}
	for _, shot := range event.Shots {
		roll(shot.Roll, "hit", "hits")
		roll(shot.Reroll, "re-rolled hit", "re-rolled hits")
		for _, extra := range shot.Extra {
			roll(&extra, "extra hit", "extra hits")
		}
	}
	roll(event.ArmorRoll, "save", "saves")
	if event.Damage != nil {
		parts = append(parts, fmt.Sprintf("%d damage", *event.Damage))
	}
	return strings.TrimSpace(strings.Join(parts, ", ") + ". " + event.Text)
}
