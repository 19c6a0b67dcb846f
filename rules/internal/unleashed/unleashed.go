// Package unleashed is the ruleset dust-tactics-unleashed: Dust Tactics without
// the board, measured in inches.
package unleashed

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/referee"
	"github.com/muster/muster/rules/internal/tactics"
)

// Rulebook is Dust Tactics Unleashed.
var Rulebook = &referee.Rulebook{
	ID: "dust-tactics-unleashed", Name: "Dust Tactics Unleashed",
	MinSides: 2, MaxSides: 2,
	Options: []string{"activation_rolls", "armor_saves"},
	Rules: slices.Concat(tactics.SaveRules, []referee.Rule{
		{ID: referee.AttackArmor, Grade: referee.Published, Summary: "An infantry squad rolls four dice against each weapon line that hit it, except in close combat."},
	}),
	Abilities: tactics.AttackAbilities,
	Measure:   referee.Measure{One: "inch", Many: "inches", PerCardUnit: 6, CloseCombat: 2, CloseCombatGrade: referee.Published},
	Describe:  describe,
	Readings:  func(battle.Options) []referee.Reading { return nil },
	Start:     func(*referee.Referee) func(*battle.Event) { return func(*battle.Event) {} },
}
