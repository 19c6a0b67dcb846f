// Package tactics is the ruleset dust-tactics: the board game, measured in squares.
package tactics

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/referee"
)

// Rulebook is Dust Tactics, first and revised edition.
var Rulebook = &referee.Rulebook{
	ID: "dust-tactics", Name: "Dust Tactics",
	MinSides: 2, MaxSides: 2,
	Rules: slices.Concat(SaveRules, TurnRules, []referee.Rule{
		{ID: referee.AttackArmor, Grade: referee.Published, Summary: "There is no armour roll: the target's class only picks the cell."},
	}),
	Abilities: slices.Concat(AttackAbilities, TurnAbilities),
	Measure:   referee.Measure{One: "square", Many: "squares", PerCardUnit: 1, CloseCombat: 1, CloseCombatGrade: referee.Published},
	Table:     gridRules,
	Describe:  Describe,
	Readings:  func(battle.Options) []referee.Reading { return nil },
	Start:     func(*referee.Referee) func(*battle.Event) { return func(*battle.Event) {} },
	Turns:     func(r *referee.Referee) referee.Turns { return NewTurns(r) },
	Pace:      Pace,
	Unloads:   Unloads,
}
