package warfare

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/combat"
)

// The skills and traits. Each counts whether it is written on the unit or the weapon.
const (
	berserk         = "berserk"
	damageResilient = "damage_resilient"
	hitsOnBlanks    = "hits_on_blanks"
	ignoresCover    = "ignores_cover"
	laser           = "laser"
	rerollMisses    = "reroll_misses"
	sniper          = "sniper"
)

func describe(s *combat.Situation, plan *combat.Plan) {
	for i := range s.Arms {
		plan.Lines = append(plan.Lines, describeLine(s, &s.Arms[i]))
	}
	plan.SavesCancelHits = s.Options.SavesCancel == battle.CancelHits

	struck := s.Target.Struck
	plan.ArmorDice = struck.Class.Level()
	if struck.Abilities.Has(damageResilient) {
		plan.ArmorDice++
		plan.ArmorSkill = damageResilient
	}

	switch {
	case s.Event.Cover == battle.HardCover:
		plan.Cover, plan.CoverName = 2, "hard cover"
	case s.Event.Cover == battle.SoftCover:
		plan.Cover, plan.CoverName = 1, "soft cover"
	case s.Target.Suppressed:
		plan.Cover, plan.CoverName = 1, "the soft cover of suppression"
	}

	snipers := s.ArmsWith(sniper)
	switch {
	case snipers == len(s.Arms):
		plan.Cover, plan.IgnoresArmor, plan.DamageSkill = 0, true, "sniper, which ignores cover and armour"
	case plan.Cover > 0 && s.ArmsWith(ignoresCover) == len(s.Arms):
		plan.Cover, plan.DamageSkill = 0, "weapons that ignore cover"
	}
	if !plan.IgnoresArmor && (snipers > 0 || s.GroupHas(sniper)) {
		plan.Doubt = "only part of the attack is by a sniper, and no source says what that ignores"
	}
}

func describeLine(s *combat.Situation, arm *combat.Arm) combat.Line {
	line, w := s.BaseLine(arm), arm.Weapon
	line.Chains, line.HitsOnBlanks = w.Has(laser), w.Has(hitsOnBlanks)
	s.AddSkillReroll(&line, w, rerollMisses, berserk)
	return line
}
