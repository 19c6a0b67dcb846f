package demo

import (
	"encoding/json"

	"github.com/muster/muster/league/reports"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// logKind is what an invented report says about its combat.
type logKind int

const (
	noLog logKind = iota
	honestLog
	// miscountedLog claims one more damage than its dice give.
	miscountedLog
)

var stories = []string{
	"Both sides ran for the fuel dump, and nobody got there before the third round.",
	"A quiet opening, then everything happened at once around the bridge.",
	"The rifles sat in the orchard all game and would not be moved.",
	"Decided on the very last roll. We are both still talking about it.",
}

func (s *season) invent(match view.Match, log logKind) (report reports.ReportInput, err error) {
	for _, seat := range match.Seats {
		report.Seats = append(report.Seats, matches.Seat{Player: seat.Player, Score: s.dice.IntN(9)})
	}
	decide(report.Seats)
	if log == noLog {
		return report, nil
	}
	report.Story = stories[s.dice.IntN(len(stories))]
	report.Log, err = json.Marshal(s.firefight(match, log))
	return report, err
}

// decide gives the higher score the win.
func decide(result matches.Result) {
	first, second := &result[0], &result[1]
	switch {
	case first.Score > second.Score:
		first.Outcome, second.Outcome = matches.Win, matches.Loss
	case first.Score < second.Score:
		first.Outcome, second.Outcome = matches.Loss, matches.Win
	default:
		first.Outcome, second.Outcome = matches.Draw, matches.Draw
	}
}

// firefight logs one volley each way between two squads.
func (s *season) firefight(match view.Match, kind logKind) battle.Log {
	red, blue := squad("red", "Tin Rifles"), squad("blue", "Cardboard Guards")
	log := battle.Log{
		Sides: []battle.Side{
			{ID: match.Seats[0].Player, Units: []card.Unit{red}},
			{ID: match.Seats[1].Player, Units: []card.Unit{blue}},
		},
		Events: []battle.Event{s.volley(red, blue), s.volley(blue, red)},
	}
	if kind == miscountedLog {
		*log.Events[1].Damage++
	}
	return log
}

// A volley leaves most of a squad standing, so either can answer with as many rifles.
const (
	squadSize    = 8
	riflesFiring = 4
)

func squad(id, name string) card.Unit {
	rifle := card.Weapon{ID: "rifle", Name: "Rifle", Count: squadSize, Range: "16", Vs: map[card.Class]card.Cell{"I2": "1/1"}}
	return card.Unit{ID: id, Name: name, Class: "I2", Models: squadSize, Points: new(24), Weapons: []card.Weapon{rifle}}
}

func (s *season) volley(firer, target card.Unit) battle.Event {
	hits := battle.Roll{Dice: riflesFiring, Successes: 2 + s.dice.IntN(riflesFiring-1)}
	armour := battle.Roll{Dice: 2, Successes: s.dice.IntN(2)}
	const softCover = 1
	return battle.Event{
		Type: battle.EventAttack, Unit: firer.ID, Target: target.ID,
		Distance: new(float64(6 + s.dice.IntN(10))), Cover: battle.SoftCover,
		TargetBefore: &battle.TargetState{Damage: new(0), Suppression: new(0)},
		Shots:        []battle.Shot{{Weapon: "rifle", Count: riflesFiring, Roll: &hits}},
		ArmorRoll:    &armour,
		Damage:       new(hits.Successes - softCover - armour.Successes),
	}
}
