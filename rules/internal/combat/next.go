package combat

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
)

// Progress gives the first roll that the plan requires and the attack lacks, or
// else the damage. weapons is how many fire in each line. A roll that the player
// may take or leave is not asked for, but counts if it is there.
func (p *Plan) Progress(s *Situation, weapons []int, budget *limit.Budget) battle.AttackProgress {
	for i := range p.Lines {
		line, shot := &p.Lines[i], s.Arms[i].Shot
		hits, due := line.dueToHit(shot, weapons[i])
		roller := s.Event.Unit
		if due == nil && p.SavesByLine {
			due, roller = line.dueToSave(shot, hits), s.Event.Target
		}
		if due != nil {
			due.Shot, due.Unit = i, roller
			return battle.AttackProgress{Roll: due}
		}
	}
	var trace Trace
	trace.Follow(s, p, budget)
	damage := trace.Damage()
	if damage.Least < damage.Most && !p.SavesByLine && s.Event.ArmorRoll == nil {
		return battle.AttackProgress{Roll: &battle.DueRoll{Kind: battle.RollArmor, Unit: s.Event.Target, Dice: p.ArmorDice}}
	}
	return battle.AttackProgress{Damage: new(min(damage.Most, s.Target.MostLeft))}
}

// Script describes in advance the rolls that [Plan.Progress] will ask of a line.
func (l *Line) Script(weapon string, count int) battle.Line {
	script := battle.Line{
		Weapon: weapon, Count: count, DiceEach: l.DicePerWeapon, Damage: l.Damage, OnBlanks: l.HitsOnBlanks,
		Rerolls: l.Rerolls, Burst: l.Burst, Chains: l.Chains, Resilience: l.Saves.Resilience.Need == Due,
	}
	if l.Saves.Armor.Need == Due {
		script.ArmorDice, script.ArmorNeeds = l.Saves.ArmorDice, l.Saves.ArmorNeeds
	}
	if l.Saves.Cover.Need == Due {
		script.CoverSave, script.CoverOnBlanks = true, l.Saves.CoverOnBlanks
	}
	return script
}

// due is a roll at a step, or nil if it would have no dice.
func (l *Line) due(kind battle.RollKind, step Step, t Tally, onBlanks bool) *battle.DueRoll {
	dice := l.Dice(step, t)
	if dice <= 0 {
		return nil
	}
	return &battle.DueRoll{Kind: kind, Dice: dice, OnBlanks: onBlanks}
}

func (l *Line) dueToHit(shot *battle.Shot, weapons int) (hits int, _ *battle.DueRoll) {
	t := Tally{Weapons: weapons}
	if shot.Roll == nil {
		return 0, l.due(battle.RollHit, FirstRoll, t, l.HitsOnBlanks)
	}
	// As in a trace, re-rolls go on from the dice that were stated.
	rolled := *l
	rolled.DicePerWeapon, t.Weapons, t.Hits = shot.Roll.Dice, 1, shot.Roll.Successes
	owed, kind := l.Rerolls, battle.RollReroll
	for _, roll := range [...]*battle.Roll{shot.Reroll, shot.SkillReroll} {
		if roll != nil {
			t.Hits += roll.Successes
			owed--
		}
	}
	if shot.Reroll != nil {
		kind = battle.RollSkillReroll
	}
	if due := rolled.due(kind, Reroll, t, l.HitsOnBlanks); due != nil && owed > 0 && (shot.Reroll == nil || shot.SkillReroll == nil) {
		return 0, due
	}

	step, extra := FirstExtra, 0
	for _, roll := range shot.Extra {
		step, t.Last, extra = LaterExtra, roll.Successes, extra+roll.Successes
	}
	switch {
	case l.Burst > 0 && len(shot.Extra) == 0:
		return 0, l.due(battle.RollExtra, BurstRoll, t, l.HitsOnBlanks)
	case l.Burst > 0:
		return extra, nil
	case l.Chains && len(shot.Extra) < limit.ExtraRolls:
		return t.Hits + extra, l.due(battle.RollExtra, step, t, l.HitsOnBlanks)
	default:
		return t.Hits + extra, nil
	}
}

func (l *Line) dueToSave(shot *battle.Shot, hits int) *battle.DueRoll {
	t := Tally{Hits: hits}
	switch saves := &l.Saves; {
	case hits <= 0 || saves.Stops(shot.ArmorSave):
		return nil
	case saves.Armor.Need == Due && shot.ArmorSave == nil:
		return l.due(battle.RollArmorSave, ArmorSave, t, false)
	case saves.Cover.Need == Due && shot.CoverSave == nil:
		return l.due(battle.RollCoverSave, CoverSave, t, saves.CoverOnBlanks)
	case saves.Resilience.Need != Due || shot.ResilienceRoll != nil:
		return nil
	case shot.CoverSave != nil:
		t.Hits -= shot.CoverSave.Successes
	}
	return l.due(battle.RollResilience, ResilienceRoll, t, false)
}
