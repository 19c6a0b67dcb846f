package tactics

import (
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
	"github.com/muster/muster/rules/internal/referee"
)

// AttackAbilities are the skills and traits that [Describe] knows.
var AttackAbilities = army.Abilities{
	"all_in_one", "artillery", "berserk", "damage_resilient", "flame", "grenade", "hits_on_blanks", "ignores_cover",
	"laser", "phaser", "reroll_misses", "sniper",
}

// SaveRules are the rules of the saves that [Describe] plans.
var SaveRules = []referee.Rule{
	{ID: "attack.cover", Grade: referee.Published, Summary: "Infantry in cover rolls a die against each hit of a weapon line."},
	{ID: "attack.resilience", Grade: referee.Summarised, Summary: "A damage resilient target rolls a die against each point of a line's damage."},
}

// Describe plans an attack.
func Describe(s *combat.Situation, plan *combat.Plan) {
	for i := range s.Arms {
		plan.Lines = append(plan.Lines, s.BaseLine(&s.Arms[i]))
	}
}
