// Package referee goes through a log and applies the rules that all of the Dust
// games share. A ruleset supplies the rest as a [Rulebook].
package referee

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/ability"
	"github.com/muster/muster/rules/internal/combat"
)

// Rulebook is one ruleset.
type Rulebook struct {
	ID, Name string
	// Options and Rules are the ruleset's own, on top of the common ones.
	Options            []string
	Rules              []Rule
	MinSides, MaxSides int
	// Abilities are the skills and traits that it knows. Any other that the log does not
	// explain puts the checks that it could affect in doubt.
	Abilities *ability.Table
	// Measure is the default, and Inches the other in a game with the option "measure".
	Measure Measure
	Inches  *Measure
	// Table is nil for a ruleset that does not measure positions.
	Table *TableRules

	// Alternates says that the sides take turns to activate one unit each.
	Alternates bool
	// OneAttack is how well attested it is that an activation has one attack.
	OneAttack Grade
	// CardsGiveMarch says that two actions of moving go as far as the card's march figure.
	CardsGiveMarch bool
	// BlastsCoverAreas makes every blast an area weapon.
	BlastsCoverAreas bool
	// ReloadsSingly says that each weapon needs a reload of its own.
	ReloadsSingly bool
	// SimultaneousReactions lets the models that a reaction kills take part in the attack that provoked it.
	SimultaneousReactions bool
	// JoinsOwnClass keeps a hero to squads of its class, and HeroesLeave lets one leave.
	JoinsOwnClass, HeroesLeave bool
	// ReactionAction names a reaction that is neither a move nor an attack, if there is one.
	ReactionAction string
	// Suppression says that units gain suppression markers.
	Suppression bool
	// Saves tells a form which rolls to ask for. Describe decides which an attack calls for.
	Saves Saves

	// Describe fills in the plan of an attack. The plan arrives blank.
	Describe func(*combat.Situation, *combat.Plan)
	// Turns begins the order of play.
	Turns func(*Referee) Turns

	// The rest may be nil.

	// Readings lists the other ways to resolve an attack that unset options leave open.
	Readings func(battle.Options) []Reading
	// GameReadings is like Readings, for options that one attack cannot settle.
	GameReadings func(battle.Options) []Reading
	// Start begins a game, and returns the check of the ruleset's own rules. That
	// sees each event before it takes effect, and a [Memory] starts it again in mid-game.
	Start func(*Referee) func(*battle.Event)

	// These are set on a copy, for one question.
	claimsStand bool
	memory      *Memory
}

func (b *Rulebook) start(r *Referee) func(*battle.Event) {
	if b.Start == nil {
		return func(*battle.Event) {}
	}
	return b.Start(r)
}

// has reports whether the ruleset has a rule of its own.
func (b *Rulebook) has(id string) bool {
	return slices.ContainsFunc(b.Rules, func(rule Rule) bool { return rule.ID == id })
}

// Saves says which rolls a target may make under a ruleset.
type Saves struct {
	// AttackArmor is one armour roll against the whole attack, and CheatDeath
	// one against an attack that would be fatal.
	AttackArmor, CheatDeath bool
	// The rest are rolled against each weapon line.
	LineArmor, Cover, Reroll, Shield, Resilience bool
	// CoverInTheOpen says that infantry rolls the cover save even without cover.
	CoverInTheOpen bool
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
	// Bonus is how much further a skill moves a unit, in card units. It is had once an
	// activation, or with BonusPerRound once a round.
	Bonus         float64
	BonusPerRound bool
	// CuttingCorners replaces PerCardUnit for a unit that cuts corners, where no grid lets it.
	CuttingCorners float64
}

// Reading is the log's options with one that was unset given another value.
type Reading struct {
	Option, Value string
	Options       battle.Options
	// Piecemeal lets the reading explain some events of a game, though it does not fit others.
	Piecemeal bool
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
	AbilityUse    = "ability.use"
	HeroJoin      = "hero.join"
	ResultLost    = "result.lost"
	ResultRounds  = "result.rounds"
)

// The ids of rules that several rulesets have, each in its own words.
const (
	InitiativeDice    = "initiative.dice"
	TurnSequence      = "turn.sequence"
	TurnActions       = "turn.actions"
	ReactionAllowed   = "reaction.allowed"
	AttackRetaliation = "attack.retaliation"
	AttackTemplate    = "attack.template"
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
	{MoveDistance, Published, "A unit moves no further than its card allows, and a march takes the actions that it needs."},
	{AbilityUse, Summarised, "A unit heals, rearms or reactivates another only if it has an ability to."},
	{HeroJoin, Summarised, "A hero joins and leaves a unit only as the game allows."},
	{ResultLost, Published, "A side's losses are the points of its destroyed units."},
	{ResultScore, Published, "A report's scores agree with the mission points and the losses in its log."},
	{ResultOutcome, Published, "A report's winner is not the side that its full log shows beaten."},
	{ResultRounds, Published, "A game stays within the league's limit of rounds."},
}

// AllRules is the common rules and then the ruleset's own.
func (b *Rulebook) AllRules() []Rule { return slices.Concat(commonRules, b.Rules) }

// AllOptions names the common options and then the ruleset's own.
func (b *Rulebook) AllOptions() []string {
	return append([]string{"warn", "max_rounds", "score"}, b.Options...)
}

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
