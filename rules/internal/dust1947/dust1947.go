// Package dust1947 is the ruleset dust-1947: the second edition, of which only
// attacks, ammunition and casualties are known well enough to check.
package dust1947

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/referee"
)

// Rulebook is Dust 1947, and the second edition of Dust Tactics.
var Rulebook = &referee.Rulebook{
	ID: "dust-1947", Name: "Dust 1947",
	MinSides: 2, MaxSides: referee.MostSides,
	Rules: []referee.Rule{
		{ID: referee.AttackCover, Grade: referee.Summarised, Summary: "Infantry, and a vehicle in cover, rolls one save die against each hit."},
		{ID: referee.AttackArmor, Grade: referee.Summarised, Summary: "There is no armour roll: the target's class picks the cell."},
		{ID: referee.AttackResilience, Grade: referee.Summarised, Summary: "A damage resilient target rolls a die against each point of a line's damage."},
		{ID: referee.TurnSequence, Grade: referee.Summarised, Summary: "The order of play is not checked, and a verdict says so."},
	},
	Abilities: abilities,
	Measure:   referee.Measure{One: "square", Many: "squares", PerCardUnit: 1, CloseCombat: 1, CloseCombatGrade: referee.Summarised},
	Describe:  describe,
	Readings:  func(battle.Options) []referee.Reading { return nil },
	Start:     noteTurns,
	Pace:      pace,
	Unloads:   unloads,
}

// noteTurns lists the first event of highlights that belongs to the order of
// play. The referee does as much for every full log.
func noteTurns(r *referee.Referee) func(*battle.Event) {
	noted := r.Replaying()
	return func(e *battle.Event) {
		if !noted && (e.Reaction != nil || e.Type == battle.EventInitiative || e.Type == battle.EventOrder || e.Type == battle.EventActivate) {
			noted = true
			r.Skip(referee.TurnSequence, "The order of play is not checked in "+r.Book.Name+".")
		}
	}
}

// pace makes a long move only a warning, because a march goes further than the card's move.
func pace(_ *army.Unit, points float64, _ *battle.Event) referee.Pace {
	return referee.Pace{Length: points, Skill: "no march, whose length the card does not hold", Grade: referee.Recalled}
}
