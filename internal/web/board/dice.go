package board

import (
	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/rules/battle"
)

const dieFaces = 6

// roll gives the walk's next roll, from the state or from the phone. Otherwise it asks for it, and gives nil.
// who rolls, and what says what for.
func (b *board) roll(dice int, onBlanks bool, who, what string) *battle.Roll {
	if b.used < len(b.at.rolls) {
		if given := b.at.rolls[b.used]; given.Dice == dice && given.Successes >= 0 && given.Successes <= dice {
			b.used++
			return &given
		}
		// The other phone has changed the dice, so this roll and the later ones are asked for again.
		b.at.rolls = b.at.rolls[:b.used]
	}
	if b.at.phone && b.dice != nil {
		made := battle.Roll{Dice: dice}
		for range dice {
			if b.dice.IntN(dieFaces) < battle.Faces(onBlanks) {
				made.Successes++
			}
		}
		b.at, b.used = b.at.rolled(made), b.used+1
		return &made
	}
	b.panel.prompt = rollPrompt(dice, onBlanks, who, what)
	if b.at.phone {
		b.add(goTo("Roll", b.at))
	} else {
		b.panel.rows = append(b.panel.rows, numbers(0, dice, func(n int) state { return b.at.rolled(battle.Roll{Dice: dice, Successes: n}) }))
	}
	return nil
}

func rollPrompt(dice int, onBlanks bool, who, what string) string {
	prompt := who + " rolls " + logtext.Count(dice, "die", "dice") + " " + what
	if onBlanks {
		return prompt + ". Blanks:"
	}
	return prompt + ". Successes:"
}

// rollNames say what a due roll is for.
var rollNames = map[battle.RollKind]string{
	battle.RollHit: "to hit", battle.RollReroll: "to re-roll the misses", battle.RollSkillReroll: "to re-roll the misses again",
	battle.RollExtra: "more", battle.RollArmorSave: "for armour", battle.RollCoverSave: "to save",
	battle.RollResilience: "for resilience", battle.RollArmor: "for armour",
	battle.RollSaveReroll: "to re-roll its saves", battle.RollShield: "for its shields", battle.RollDeath: "to cheat death",
}

func (s *standing) purpose(due *battle.DueRoll, attack *battle.Event) string {
	if due.Kind == battle.RollArmor || due.Kind == battle.RollDeath {
		return rollNames[due.Kind]
	}
	return rollNames[due.Kind] + " (" + s.weaponName(attack.Unit, attack.Shots[due.Shot].Weapon) + ")"
}
