package board

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/rules/battle"
)

// walkAttack takes an attack from its target to its last roll. The rules engine names each roll.
func (b *board) walkAttack(t *turn, offered *battle.AttackChoice) error {
	choice := *offered
	if dice := choice.ReactionDice; dice > 0 {
		attempt := b.roll(dice, false, b.title(t.Unit), "to react")
		if attempt == nil {
			b.add(b.ways(t)...)
			return nil
		}
		if choice.Event.Reaction = (&battle.Reaction{Roll: attempt}); attempt.Successes == 0 {
			choice.Event.Target = choice.Targets[0].Target
			b.finish(choice.Event, t.opening)
			return nil
		}
	}
	stance := b.stance(&choice)
	if stance == nil {
		return errMovedOn
	}
	if b.at.target == "" {
		b.aim(t, &choice, stance)
		return nil
	}
	i := slices.IndexFunc(stance.Volleys, func(v battle.Volley) bool { return v.Target == b.at.target })
	if i < 0 {
		return errMovedOn
	}
	volley := &stance.Volleys[i]
	odds := outlook(volley, b.at.cover)
	e := t.guide.Declare(&choice, stance, volley, odds)
	for i := range e.Shots {
		e.Shots[i].Count -= b.at.fewer[e.Shots[i].Weapon]
	}
	if e.Shots = slices.DeleteFunc(e.Shots, func(shot battle.Shot) bool { return shot.Count <= 0 }); len(e.Shots) == 0 {
		return errMovedOn
	}
	e.Distance = furthest(t.guide, &choice, stance, &e)
	b.panel.title = fmt.Sprintf("%s at %s", b.title(t.Unit), b.title(e.Target))
	if b.at.split {
		b.chooseWeapons(&e)
		return nil
	}
	return b.rollAttack(t, e)
}

// furthest is the end of the last band in which all that fires would reach. The band
// may be chosen for the player, so the log must not claim more of the range than the dice do.
func furthest(g *battle.Guide, offered *battle.AttackChoice, stance *battle.Stance, e *battle.Event) *float64 {
	reaches := func(v battle.Volley) bool {
		return v.Target == e.Target && !slices.ContainsFunc(e.Shots, func(shot battle.Shot) bool {
			return !slices.ContainsFunc(v.Outlooks[0].Lines, func(i int) bool { return g.Lines[i].Weapon == shot.Weapon })
		})
	}
	for _, other := range alike(offered, stance.Sustained, stance.Skill) {
		if slices.ContainsFunc(other.Volleys, reaches) {
			stance = other
		}
	}
	if stance.Beyond {
		return nil
	}
	return new(stance.Distance)
}

// sparing are the ways to fire less of one weapon.
func (b *board) sparing(e *battle.Event, shot *battle.Shot) (controls []control) {
	name := b.weaponName(e.Unit, shot.Weapon)
	if len(e.Shots) > 1 {
		controls = append(controls, goTo("Hold "+name, b.at.holding(shot.Weapon, shot.Count)))
	}
	if shot.Count > 1 {
		controls = append(controls, goTo(fmt.Sprintf("Fire %d × %s", shot.Count-1, name), b.at.holding(shot.Weapon, 1)))
	}
	return controls
}

func (b *board) chooseWeapons(e *battle.Event) {
	var controls []control
	b.panel.prompt = "Firing:"
	for i := range e.Shots {
		b.panel.prompt += fmt.Sprintf(" %d × %s.", e.Shots[i].Count, b.weaponName(e.Unit, e.Shots[i].Weapon))
		controls = append(controls, b.sparing(e, &e.Shots[i])...)
	}
	roll := goTo("Roll", b.at.with(func(s *state) { s.split = false }))
	roll.main = true
	b.add(append(controls, roll)...)
}

// dueRoll is the next roll of the attack that ends a game, or nil.
func dueRoll(p play.Position) (*battle.DueRoll, error) {
	g, err := p.GuideTo("")
	if err != nil {
		return nil, err
	}
	return g.Attack.Roll, nil
}

func (b *board) rollAttack(t *turn, declared battle.Event) error {
	p := b.Supposing(append(slices.Clip(t.opening), declared)...)
	for e := p.Last(); ; {
		due, err := dueRoll(p)
		if err != nil {
			return err
		}
		if due == nil {
			b.finish(*e, t.opening)
			return nil
		}
		roll := b.roll(due.Dice, due.OnBlanks, b.title(due.Unit), b.purpose(due, e))
		switch {
		case roll != nil:
			due.Record(e, roll.Successes)
			continue
		case due.Kind == battle.RollHit:
			b.add(b.sparing(e, &e.Shots[due.Shot])...)
			slices.Reverse(b.panel.rows) // so that the pad is always nearest the thumb
		case due.Kind == battle.RollArmorSave && !b.at.phone:
			return b.askBothSaves(p, due)
		}
		return nil
	}
}

// Both saves share the panel while the second has no more dice, and follows no more results, than these.
const mostSecondDice, mostSecondPads = 5, 4

// askBothSaves takes an armour save, and the save that follows if it fails, in one tap.
func (b *board) askBothSaves(p play.Position, armor *battle.DueRoll) error {
	var (
		pads   []row
		second *battle.DueRoll
	)
	for n := range armor.Dice + 1 {
		armor.Record(p.Last(), n)
		next, err := dueRoll(p)
		if err != nil {
			return err
		}
		if next == nil || next.Kind != battle.RollCoverSave || next.Shot != armor.Shot {
			break
		}
		pad := numbers(0, next.Dice, func(saved int) state {
			return b.at.rolled(battle.Roll{Dice: armor.Dice, Successes: n}, battle.Roll{Dice: next.Dice, Successes: saved})
		})
		pad.label = fmt.Sprint("Armour ", n)
		pads, second = append(pads, pad), next
	}
	if second == nil || second.Dice > mostSecondDice || len(pads) > mostSecondPads {
		return nil
	}
	weapon := b.weaponName(p.Last().Unit, p.Last().Shots[armor.Shot].Weapon)
	holds := &b.panel.rows[len(b.panel.rows)-1]
	holds.label, holds.controls = "Armour holds", holds.controls[len(pads):]
	b.panel.prompt = rollPrompt(second.Dice, second.OnBlanks, fmt.Sprintf("The target rolls %d for armour (%s). If that fails, it", armor.Dice, weapon), "to save")
	b.panel.title = "" // which leaves room for the pads
	b.panel.rows = append(b.panel.rows, pads...)
	return nil
}
