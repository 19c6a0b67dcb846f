// Package warfare is the ruleset dust-warfare: the tabletop game, measured in inches.
package warfare

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/referee"
)

// The ids of the rules that only this ruleset has.
const (
	initiativeDice  = "initiative.dice"
	initiativeOrder = "initiative.order"
	orderCount      = "order.count"
	orderRegroup    = "order.regroup"
	turnSequence    = "turn.sequence"
	turnActions     = "turn.actions"
	suppressionRoll = "suppression.roll"
	suppressionFlee = "suppression.flee"
	reactionAllowed = "reaction.allowed"
)

// Rulebook is Dust Warfare.
var Rulebook = &referee.Rulebook{
	ID: "dust-warfare", Name: "Dust Warfare",
	MinSides: 2, MaxSides: 4,
	Options: []string{"saves_cancel", "suppress_on"},
	Rules: []referee.Rule{
		{ID: referee.AttackArmor, Grade: referee.Published, Summary: "The target makes one armour roll, with a die for each level of its class."},
		{ID: reactionAllowed, Grade: referee.Published, Summary: "A reaction is one move or plain attack against an enemy acting within 12 inches."},
		{ID: initiativeDice, Grade: referee.Published, Summary: "Initiative is rolled with a die for every unit on the table."},
		{ID: initiativeOrder, Grade: referee.Published, Summary: "Sides play in rising order of initiative successes."},
		{ID: orderCount, Grade: referee.Published, Summary: "A side has an order for each initiative success, and at least one."},
		{ID: orderRegroup, Grade: referee.Summarised, Summary: "Regrouping clears a unit's markers in place of an action."},
		{ID: turnSequence, Grade: referee.Published, Summary: "Orders come first, then activations, side by side and once for each unit."},
		{ID: turnActions, Grade: referee.Published, Summary: "An activation has two actions, and each kind of marker costs one."},
		{ID: suppressionRoll, Grade: referee.Published, Summary: "A unit rolls a die against each suppression marker as it activates."},
		{ID: suppressionFlee, Grade: referee.Published, Summary: "A unit with more suppression markers than models flees."},
	},
	Abilities: army.Abilities{berserk, damageResilient, hitsOnBlanks, ignoresCover, laser, rerollMisses, sniper},
	Measure:   referee.Measure{One: "inch", Many: "inches", PerCardUnit: 1, CloseCombat: 3, CloseCombatGrade: referee.Recalled},
	Describe:  describe,
	Readings:  readings,
	Start:     start,
}

func readings(options battle.Options) []referee.Reading {
	if options.SavesCancel != "" {
		return nil
	}
	options.SavesCancel = battle.CancelHits
	return []referee.Reading{{Option: "saves_cancel", Value: string(battle.CancelHits), Options: options}}
}
