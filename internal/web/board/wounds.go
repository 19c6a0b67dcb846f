package board

import (
	"fmt"
	"strings"

	"github.com/muster/muster/rules/battle"
)

// mostDealt is the most damage that a pad offers.
const mostDealt = 20

// walkWounds takes a unit's wounds in a game that keeps no dice.
func (b *board) walkWounds(u *battle.UnitState) {
	if b.at.amount != 0 {
		b.finish(battle.Event{Type: battle.EventEffect, Unit: u.Unit, Damage: new(b.at.amount)}, nil)
		return
	}
	by := func(n int) state { return b.at.with(func(s *state) { s.amount = n }) }
	b.panel.prompt = "Wounds taken:"
	b.panel.rows = append(b.panel.rows, numbers(1, min(u.Health-u.Damage.Least, mostDealt), by))
	if u.Damage.Least > 0 {
		b.add(goTo("Heal a wound", by(-1)))
	}
}

// woundsPrompt asks how the latest event's damage or healing is shared.
func (s *standing) woundsPrompt() string {
	total := 0
	for _, wounds := range s.guide.Wounds[0] {
		total += wounds
	}
	switch {
	case *s.Last().Damage < 0:
		return "Who is healed?"
	case total == 1:
		return "Who takes the wound?"
	}
	return fmt.Sprintf("Who takes the %d wounds?", total)
}

// woundChoices leads with the default, which stands if the players go on without choosing.
func (s *standing) woundChoices() (controls []control) {
	for i, way := range s.guide.Wounds {
		var parts []string
		for _, u := range s.guide.Units {
			for _, member := range u.Members {
				if wounds := way[member.Unit]; wounds > 0 {
					parts = append(parts, fmt.Sprintf("%s: %d", s.name(member.Unit), wounds))
				}
			}
		}
		controls = append(controls, control{label: strings.Join(parts, ", "), name: "wounds", value: encoded(way), main: i == 0 && s.AsksWounds})
	}
	return controls
}
