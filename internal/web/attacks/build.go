package attacks

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// build reads the attacks as a highlights log. Each attack gets two units of its
// own, which is sound because highlights are judged one by one.
func build(f *form.Form, seats []view.Seat) battle.Log {
	log := battle.Log{Coverage: battle.Highlights}
	for _, seat := range seats {
		log.Sides = append(log.Sides, battle.Side{ID: seat.Player})
	}
	enlist := func(side int, unit card.Unit, row string) {
		f.Alias(fmt.Sprintf("log.sides[%d].units[%d]", side, len(log.Sides[side].Units)), row)
		log.Sides[side].Units = append(log.Sides[side].Units, unit)
	}
	for i, row := range rows(f, listField) {
		side := slices.IndexFunc(seats, func(seat view.Seat) bool { return seat.Player == f.Get(row+".side") })
		if side < 0 {
			f.Fail(row+".side", "Choose who attacked.")
			side = 0
		}
		attacker := readUnit(f, row+".attacker", fmt.Sprintf("attacker-%d", i+1))
		target := readUnit(f, row+".target", fmt.Sprintf("target-%d", i+1))
		target.Models, target.Health = atLeast(f, row+".models", 1), atLeast(f, row+".health", 1)
		event := battle.Event{
			Type: battle.EventAttack, Unit: attacker.ID, Target: target.ID,
			Distance: f.OptionalFloat(row + ".distance"), Cover: battle.Cover(f.Text(row + ".cover")),
			Sustained: f.Checked(row + ".sustained"), ArmorRoll: readRoll(f, row+".armor"), Damage: new(atLeast(f, row+".damage", 0)),
		}
		for j, line := range rows(f, row) {
			weapon, shot := readWeapon(f, line, fmt.Sprintf("weapon-%d", j+1), target.Class)
			attacker.Weapons, event.Shots = append(attacker.Weapons, weapon), append(event.Shots, shot)
		}
		f.Alias(fmt.Sprintf("log.events[%d]", i), row)
		f.Alias(fmt.Sprintf("log.events[%d].distance", i), row+".distance")
		enlist(side, attacker, row)
		enlist((side+1)%len(seats), target, row)
		log.Events = append(log.Events, event)
	}
	return log
}

func readUnit(f *form.Form, name, id string) card.Unit {
	return card.Unit{ID: id, Name: f.Required(name), Class: card.Class(f.Required(name + ".class")), Skills: f.Words(name + ".skills")}
}

func readWeapon(f *form.Form, line, id string, against card.Class) (card.Weapon, battle.Shot) {
	cell, reach := card.Cell(f.Required(line+".cell")), card.Range(f.Required(line+".range"))
	if _, err := cell.Parse(); err != nil {
		f.Fail(line+".cell", "%v.", err)
	}
	if _, err := reach.Parse(); err != nil {
		f.Fail(line+".range", "%v.", err)
	}
	weapon := card.Weapon{
		ID: id, Name: f.Required(line + ".name"), Count: atLeast(f, line+".count", 1), Range: reach,
		Vs: map[card.Class]card.Cell{against: cell}, Traits: f.Words(line + ".traits"),
	}
	shot := battle.Shot{Weapon: id, Count: weapon.Count, Roll: readRoll(f, line+".roll"), Reroll: readRoll(f, line+".reroll")}
	for _, save := range lineSaves {
		*save.of(&shot) = readRoll(f, line+"."+save.name)
	}
	for _, text := range f.List(line + ".extra") {
		var roll battle.Roll
		if _, err := fmt.Sscanf(text, extraFormat, &roll.Successes, &roll.Dice); err != nil {
			f.Fail(line+".extra", "Write each roll as hits of dice, such as 2 of 3, 0 of 2.")
		}
		shot.Extra = append(shot.Extra, roll)
	}
	return weapon, shot
}

// extraFormat is how one of a chain of extra rolls is typed.
const extraFormat = "%d of %d"

// readRoll returns nil for a roll that was not written down.
func readRoll(f *form.Form, name string) *battle.Roll {
	if !f.Filled(name+".dice", name+".successes") {
		return nil
	}
	roll := &battle.Roll{Dice: atLeast(f, name+".dice", 0), Successes: atLeast(f, name+".successes", 0)}
	if roll.Successes > roll.Dice {
		f.Fail(name+".successes", "This is more than the dice rolled.")
	}
	return roll
}

func atLeast(f *form.Form, name string, least int) int {
	n := f.Int(name)
	if n < least {
		f.Fail(name, "Use %d or more.", least)
	}
	return n
}
