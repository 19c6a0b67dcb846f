package warfare

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/referee"
)

// game checks this ruleset's own rules, as far as one event shows them.
type game struct {
	*referee.Referee
	skipped map[battle.EventType]bool
}

func start(r *referee.Referee) func(*battle.Event) {
	if r.Log.Coverage == battle.Full {
		r.Skip(turnSequence, "The game is not replayed: each attack is judged alone, and turns, markers and earlier losses are not checked.")
	}
	g := &game{Referee: r, skipped: map[battle.EventType]bool{}}
	return g.check
}

func (g *game) check(e *battle.Event) {
	switch e.Type {
	case battle.EventAttack:
		g.checkReaction(e)
		g.checkSaves(e)
	case battle.EventMove:
		g.checkReaction(e)
	case battle.EventInitiative:
		g.skipOnce(e, initiativeDice, "Initiative dice and the order of play are not checked.")
	case battle.EventOrder:
		g.skipOnce(e, orderCount, "Orders are not checked.")
	case battle.EventActivate:
		g.skipOnce(e, turnActions, "Activations, with their actions, suppression rolls and flight, are not checked.")
	case battle.EventAction, battle.EventEffect, battle.EventNote, battle.EventScore:
	}
}

// skipOnce lists a type of event as unchecked where it first appears.
func (g *game) skipOnce(e *battle.Event, rule, message string) {
	if !g.skipped[e.Type] {
		g.skipped[e.Type] = true
		g.Skip(rule, message)
	}
}

// checkSaves refuses the saves that other rulesets roll for each weapon line.
func (g *game) checkSaves(e *battle.Event) {
	for i := range e.Shots {
		shot := &e.Shots[i]
		for _, roll := range [...]*battle.Roll{shot.ArmorSave, shot.CoverSave, shot.ResilienceRoll} {
			if roll == nil || roll.Dice == 0 {
				continue
			}
			target := g.Roster.Unit(e.Target)
			g.Report(referee.Breach{
				Rule: referee.AttackArmor, Doubt: g.Doubt(target), Final: true,
				Message: fmt.Sprintf("In Dust Warfare %s makes one armour roll for the whole attack and no other save; the report has a save against the %s.",
					target.Label(), g.Roster.Unit(e.Unit).Weapon(shot.Weapon, nil).Label()),
				Expected: "one armour roll", Reported: "a save for one weapon",
			})
			return
		}
	}
}
