package attacks

import (
	"github.com/muster/muster/internal/logs"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// example returns a short log in the notation, between this match's own players.
func example(ruleset string, seats []view.Seat) string {
	rifle := card.Weapon{ID: "rifle", Count: 4, Range: "4", Vs: map[card.Class]card.Cell{"I2": "1/1"}}
	shot := battle.Shot{Weapon: rifle.ID, Roll: &battle.Roll{Dice: 4, Successes: 3}}
	attack := battle.Event{Type: battle.EventAttack, Unit: "rifles", Target: "guards", Distance: new(3.0), Cover: battle.SoftCover, Damage: new(1)}
	saves := savesOf(ruleset)
	if saves.onceForAll {
		rifle.Range, attack.ArmorRoll = "16", &battle.Roll{Dice: 2, Successes: 1}
	} else {
		shot.CoverSave = &battle.Roll{Dice: 3, Successes: 2}
	}
	if len(saves.eachLine) == len(lineSaves) {
		shot.ArmorSave = &battle.Roll{Dice: 4, Successes: 1}
	}
	attack.Shots = []battle.Shot{shot}
	log := battle.Log{
		Sides: []battle.Side{
			{ID: seats[0].Player, Units: []card.Unit{{ID: "rifles", Class: "I2", Models: 5, Weapons: []card.Weapon{rifle}}}},
			{ID: seats[1].Player, Units: []card.Unit{{ID: "guards", Class: "I2", Models: 5}}},
		},
		Events: []battle.Event{attack},
	}
	return string(battle.FormatText(new(logs.RenameSides(log, sideNames(seats)))))
}
