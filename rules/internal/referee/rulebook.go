// Package referee goes through a log and applies the rules that all of the Dust
// games share. A ruleset supplies the rest as a [Rulebook].
package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
)

// Rulebook is one ruleset.
type Rulebook struct {
	ID, Name string
	// Options and Rules are the ruleset's own, on top of the common ones.
	Options            []string
	Rules              []Rule
	MinSides, MaxSides int
	// Abilities are the skills and traits that Describe knows. Any other puts
	// the checks that it could affect in doubt.
	Abilities army.Abilities
	Measure   Measure
	// Table is nil for a ruleset that does not measure positions.
	Table *TableRules

	// Describe fills in the plan of an attack. The plan arrives blank.
	Describe func(*combat.Situation, *combat.Plan)
	// Readings lists the other ways to resolve an attack that unset options leave open.
	Readings func(battle.Options) []Reading
	// Start begins a game, and returns the check of the ruleset's own rules. That
	// sees each event before it takes effect, and may keep state.
	Start func(*Referee) func(*battle.Event)

	// The rest may be nil.

	// Turns begins the order of play. Without it, only attacks, ammunition and
	// casualties are replayed.
	Turns func(*Referee) Turns
	// GameReadings is like Readings, for options that one attack cannot settle.
	GameReadings func(battle.Options) []Reading
	// Pace is how far a unit with so many move points goes, where skills change that.
	Pace func(unit *army.Unit, points float64, move *battle.Event) Pace
	// Unloads reports whether an attack leaves a weapon needing a reload.
	Unloads func(*combat.Arm, *battle.Event) bool
	// Template reports whether one shot of a weapon may reach several targets.
	Template func(*army.Weapon) bool
}

// Measure is how a ruleset measures distance.
type Measure struct {
	// One and Many name the unit of a log's distances.
	One, Many string
	// PerCardUnit converts a card's ranges and moves to that unit.
	PerCardUnit float64
	// CloseCombat is the reach of range "C", and CloseCombatGrade how sure that is.
	CloseCombat      float64
	CloseCombatGrade Grade
	// Reaction is how near an enemy must act to provoke a reaction; zero is anywhere.
	Reaction float64
}

// Reading is the log's options with one that was unset given another value.
type Reading struct {
	Option, Value string
	Options       battle.Options
}

// Grade is how well attested a rule is.
type Grade string

// The grades.
const (
	Published  Grade = "A" // a breach is an error
	Summarised Grade = "B" // a breach is an error that says what it rests on
	Recalled   Grade = "C" // a breach is a warning
)

// Rule is one thing that is checked.
type Rule struct {
	ID      string
	Grade   Grade
	Summary string
}

// The ids of the common rules, and of attack.armor, which each ruleset words for itself.
const (
	RollCount     = "roll.count"
	UnitDestroyed = "unit.destroyed"
	AttackWeapon  = "attack.weapon"
	AttackRange   = "attack.range"
	AttackDice    = "attack.dice"
	AttackAmmo    = "attack.ammo"
	AttackReroll  = "attack.reroll"
	AttackExtra   = "attack.extra"
	AttackArmor   = "attack.armor"
	AttackDamage  = "attack.damage"
	MoveDistance  = "move.distance"
	ResultLost    = "result.lost"
	ResultRounds  = "result.rounds"
)

// The ids of rules that several rulesets have, each in its own words.
const (
	InitiativeDice  = "initiative.dice"
	TurnSequence    = "turn.sequence"
	TurnActions     = "turn.actions"
	ReactionAllowed = "reaction.allowed"
)

var commonRules = []Rule{
	{RollCount, Published, "A roll has between no successes and one for every die."},
	{UnitDestroyed, Published, "A destroyed unit takes no further part."},
	{AttackWeapon, Published, "A weapon must be able to harm its target, fires once an action, and no more fire than the unit has."},
	{AttackRange, Published, "The target is in range of every weapon fired."},
	{AttackDice, Published, "Each weapon fired rolls the dice in its cell."},
	{AttackAmmo, Summarised, "A weapon with limited ammunition cannot fire more than it has."},
	{AttackReroll, Published, "Misses are re-rolled only in a sustained attack or by a skill, one die for each."},
	{AttackExtra, Published, "Only a weapon such as a laser rolls extra dice, one for each new hit."},
	{AttackDamage, Published, "The damage claimed is the damage that the dice give."},
	{MoveDistance, Published, "A unit moves no further than its card allows."},
	{ResultLost, Published, "A side's losses are the points of its destroyed units."},
	{ResultScore, Published, "A report's scores agree with the mission points in its log."},
	{ResultOutcome, Published, "A report's winner is not the side that its full log shows beaten."},
	{ResultRounds, Published, "A game stays within the league's limit of rounds."},
}

// AllRules is the common rules and then the ruleset's own.
func (b *Rulebook) AllRules() []Rule { return slices.Concat(commonRules, b.Rules) }

// AllOptions names the common options and then the ruleset's own.
func (b *Rulebook) AllOptions() []string { return append([]string{"warn", "max_rounds"}, b.Options...) }

func (b *Rulebook) grade(id string) Grade {
	for _, rules := range [...][]Rule{commonRules, b.Rules} {
		for _, rule := range rules {
			if rule.ID == id {
				return rule.Grade
			}
		}
	}
	return Published
}
