package dust1947

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
)

// The skills and traits. Each counts whether it is written on the unit or the weapon.
const (
	artillery       = "artillery"
	berserk         = "berserk"
	cutting         = "cutting"
	damageResilient = "damage_resilient"
	expert          = "expert"
	flame           = "flame"
	grenade         = "grenade"
	hitsOnBlanks    = "hits_on_blanks"
	laser           = "laser"
	phaser          = "phaser"
	reload          = "reload"
	rerollMisses    = "reroll_misses"
	salvo           = "salvo"
	sniper          = "sniper"
)

var abilities = army.Abilities{
	artillery, berserk, cutting, damageResilient, expert, flame, grenade, hitsOnBlanks, laser, phaser, reload, rerollMisses, salvo, sniper,
}

func describe(s *combat.Situation, plan *combat.Plan) {
	plan.SavesByLine = true
	for i := range s.Arms {
		line := describeHits(s, &s.Arms[i])
		line.Saves = describeSaves(s, s.Arms[i].Weapon)
		plan.Lines = append(plan.Lines, line)
	}
	plan.DamageSkill = "the saves of Dust 1947"
}

func describeHits(s *combat.Situation, arm *combat.Arm) combat.Line {
	line, w := s.BaseLine(arm), arm.Weapon
	line.Chains = w.Has(laser) || w.Has(cutting) || w.Has(berserk)
	line.HitsOnBlanks = w.Has(expert) || w.Has(hitsOnBlanks)
	// No skill is spent for a re-roll: berserk chains dice in this edition.
	s.AddSkillReroll(&line, w, rerollMisses, rerollMisses)
	if arm.Fire.Blast && arm.Fire.Dice > 1 {
		line.OtherDice = s.Target.Living
	}
	if w.Has(salvo) {
		line.DiceSkill = "a salvo, which doubles the dice"
		if s.Spends(salvo) || exceedsCell(arm, line.DicePerWeapon) {
			line.DicePerWeapon, line.OtherDice = 2*line.DicePerWeapon, 2*line.OtherDice
		} else if line.OtherDice == 0 {
			line.OtherDice = 2 * line.DicePerWeapon
		}
	}
	return line
}

// exceedsCell reports a roll that only a salvo explains, whether or not the log calls it one.
func exceedsCell(arm *combat.Arm, diceEach int) bool {
	return arm.Shot != nil && arm.Shot.Roll != nil && arm.Shot.Roll.Dice > arm.Most*diceEach
}

// describeSaves folds the infantry save and the cover save into one die, which
// succeeds 1 in 3 with either and 2 in 3 with both.
func describeSaves(s *combat.Situation, w *army.Weapon) combat.Saves {
	kind := s.Target.Struck.Class.Kind()
	inCover := s.Event.Cover == battle.SoftCover || s.Event.Cover == battle.HardCover
	deniesBoth := w.Has(flame) || w.Has(sniper)
	infantrySave := kind == card.Infantry && !deniesBoth && !w.Has(artillery)
	coverSave := inCover && !deniesBoth && !w.Has(grenade) && !w.Has(phaser)

	saves := combat.Saves{
		Armor:         combat.Defence{Why: "the one save of Dust 1947 is written as the cover save"},
		CoverOnBlanks: infantrySave && coverSave,
		Resilience:    combat.Defence{Why: "it is not damage resilient"},
	}
	switch {
	case coverSave && kind == card.Aircraft:
		saves.Cover = combat.Defence{Need: combat.Doubted, Why: "aircraft have no benefit of cover"}
	case infantrySave, coverSave:
		saves.Cover.Need = combat.Due
	case deniesBoth:
		saves.Cover.Why = "that weapon allows no save"
	case inCover:
		saves.Cover.Why = "that weapon ignores cover, and no infantry save applies"
	case kind == card.Infantry:
		saves.Cover.Why = "it is in the open, and artillery denies the infantry save"
	default:
		saves.Cover.Why = "it is in the open, where only infantry saves"
	}
	if s.Target.Struck.Abilities.Has(damageResilient) {
		saves.Resilience = combat.Defence{Need: combat.Due}
	}
	return saves
}

func unloads(arm *combat.Arm, e *battle.Event) bool {
	w := arm.Weapon
	firedSalvo := army.NewAbilities(e.Uses).Has(salvo) || !arm.Fire.Blast && exceedsCell(arm, arm.Fire.Dice)
	return w.Has(salvo) && firedSalvo || w.Abilities.Has(reload) || w.Owner.Abilities.Has(reload) && len(w.Owner.Arms) == 1
}
