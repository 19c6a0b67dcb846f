package tactics

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
	"github.com/muster/muster/rules/internal/referee"
)

// The skills and traits of an attack. Each counts whether it is written on the
// unit or the weapon.
const (
	allInOne        = "all_in_one"
	artillery       = "artillery"
	berserk         = "berserk"
	damageResilient = "damage_resilient"
	flame           = "flame"
	grenade         = "grenade"
	hitsOnBlanks    = "hits_on_blanks"
	ignoresCover    = "ignores_cover"
	laser           = "laser"
	phaser          = "phaser"
	rerollMisses    = "reroll_misses"
	sniper          = "sniper"
)

// AttackAbilities are the skills and traits that [Describe] knows.
var AttackAbilities = army.Abilities{
	allInOne, artillery, berserk, damageResilient, flame, grenade, hitsOnBlanks, ignoresCover, laser, phaser, rerollMisses, sniper,
}

// SaveRules are the rules of the saves that [Describe] plans.
var SaveRules = []referee.Rule{
	{ID: referee.AttackCover, Grade: referee.Published, Summary: "Infantry in cover rolls a die against each hit of a weapon line."},
	{ID: referee.AttackResilience, Grade: referee.Summarised, Summary: "A damage resilient target rolls a die against each point of a line's damage."},
}

// Describe plans an attack: each line is saved against on its own, by cover and
// then by resilience.
func Describe(s *combat.Situation, plan *combat.Plan) {
	plan.SavesByLine = true
	for i := range s.Arms {
		w := s.Arms[i].Weapon
		line := describeHits(s, &s.Arms[i])
		line.Saves = combat.Saves{
			Armor:         combat.Defence{Why: "Dust Tactics has no armour saves"},
			Cover:         coverSave(s, w),
			CoverOnBlanks: s.Event.Cover == battle.HardCover,
			Resilience:    combat.Defence{Why: "it is not damage resilient"},
		}
		if s.Target.Struck.Abilities.Has(damageResilient) {
			line.Saves.Resilience = combat.Defence{Need: combat.Due}
			plan.DamageSkill = damageResilient
		}
		switch {
		case w.Has(phaser) && w.Has(laser):
			plan.Doubt = "no source says how a weapon that is both a laser and a phaser fires"
		case w.Has(phaser):
			plan.DamageSkill = "a phaser, of which only the second roll's hits do damage"
		case line.Saves.Cover.Summarised:
			plan.DamageSkill = "hits against which cover does not count"
		}
		plan.Lines = append(plan.Lines, line)
	}
}

func describeHits(s *combat.Situation, arm *combat.Arm) combat.Line {
	line, w := s.BaseLine(arm), arm.Weapon
	line.Chains, line.HitsOnBlanks = w.Has(laser), w.Has(hitsOnBlanks)
	s.AddSkillReroll(&line, w, rerollMisses, berserk)
	if w.Has(phaser) {
		line.Burst, line.Damage = line.Damage, 1
	}
	switch {
	case w.Has(allInOne) && s.Spends(allInOne):
		line.DicePerWeapon *= 2
		line.DiceSkill = "all_in_one, which doubles the dice"
	case s.Spends(allInOne) && s.GroupHas(allInOne), s.Event.Continues && (w.Has(allInOne) || s.GroupHas(allInOne)):
		// A hero may share the skill with a squad, and an action spends it only once.
		line.OtherDice = 2 * line.DicePerWeapon
	case w.Has(allInOne):
		line.DiceSkill = "all_in_one doubling the dice only if the attack lists it under uses"
	}
	return line
}

func coverSave(s *combat.Situation, w *army.Weapon) combat.Defence {
	switch {
	case s.Event.Cover != battle.SoftCover && s.Event.Cover != battle.HardCover:
		return combat.Defence{Why: "it is in the open"}
	case w.Reach.Close:
		return combat.Defence{Why: "cover does not count in close combat", Summarised: true}
	case w.Has(ignoresCover), w.Has(flame), w.Has(grenade), w.Has(phaser):
		return combat.Defence{Why: "that weapon ignores cover", Summarised: true}
	case s.Target.Struck.Class.Kind() != card.Infantry:
		return combat.Defence{Need: combat.Doubted, Why: "only infantry has the benefit of cover"}
	case s.Target.LoneHero():
		return combat.Defence{Need: combat.Doubted, Why: "a lone hero has no benefit of cover"}
	case w.Has(sniper):
		return combat.Defence{Need: combat.Doubted, Why: "a sniper ignores cover"}
	case w.Has(artillery):
		// Only a structure gives cover against it, and a log does not say what the cover is.
		return combat.Defence{Need: combat.Optional}
	default:
		return combat.Defence{Need: combat.Due}
	}
}
