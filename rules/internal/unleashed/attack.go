package unleashed

import (
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
	"github.com/muster/muster/rules/internal/tactics"
)

// armorDice is the size of an armour save. Level 1 needs them all to succeed,
// and each level above needs one fewer.
const armorDice = 4

// describe plans an attack as Dust Tactics does, with an armour save before the others.
func describe(s *combat.Situation, plan *combat.Plan) {
	tactics.Describe(s, plan)
	for i := range plan.Lines {
		saves := &plan.Lines[i].Saves
		saves.Armor = armorSave(s, s.Arms[i].Weapon)
		saves.ArmorDice, saves.ArmorNeeds = armorDice, armorDice+1-s.Target.Struck.Class.Level()
	}
}

func armorSave(s *combat.Situation, w *army.Weapon) combat.Defence {
	switch {
	case s.Options.ArmorSaves != nil && !*s.Options.ArmorSaves:
		return combat.Defence{Why: "the option armor_saves is off"}
	case s.Target.Struck.Class.Kind() != card.Infantry:
		return combat.Defence{Why: "only infantry has one"}
	case w.Reach.Close:
		return combat.Defence{Why: "there is none in close combat"}
	case s.Target.LoneHero():
		return combat.Defence{Need: combat.Optional}
	default:
		return combat.Defence{Need: combat.Due}
	}
}
