package rules_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// volley is one random attack in any ruleset. It lists every way that its dice
// can fall, with none of the engine's code.
type volley struct {
	log   *battle.Log
	lines []volleyLine
	left  int
	// cover and armor are the saves of Dust Warfare, against the whole attack.
	cover, armor int
}

type volleyLine struct {
	dice, damage, rerolls int
	hit, cover            float64
	laser, phaser         bool
	armorNeeds            int
	resilient             bool
}

func newVolley(rng *rand.Rand, ruleset string, traits ...string) *volley {
	firer := card.Unit{ID: "firer", Class: "I2", Models: 5, Skills: []string{"berserk"}}
	target := card.Unit{ID: "target", Class: pick[card.Class](rng, "I1", "I2", "I3", "I4", "V2", "A1"), Models: 1 + rng.IntN(3), Health: 1 + rng.IntN(3)}
	target.Skills = pick(rng, nil, []string{"damage_resilient"})
	taken, cover := rng.IntN(target.Models*target.Health), rng.IntN(3)
	warfare, infantry, resilient := ruleset == "dust-warfare", target.Class[0] == 'I', target.Skills != nil
	v := &volley{left: target.Models*target.Health - taken, log: &battle.Log{Ruleset: ruleset}}
	switch {
	case warfare:
		v.cover, v.armor = cover, target.Class.Level()+len(target.Skills)
		v.log.Options.SavesCancel = pick(rng, battle.CancelDamage, battle.CancelHits)
	case !infantry:
		cover = 0
	}
	e := battle.Event{
		Type: battle.EventAttack, Unit: "firer", Target: "target", Distance: new(1.0), Sustained: rng.IntN(3) == 0,
		Cover: []battle.Cover{battle.NoCover, battle.SoftCover, battle.HardCover}[cover], TargetBefore: &battle.TargetState{Damage: &taken, Suppression: new(0)},
	}
	if e.Uses = pick(rng, nil, nil, firer.Skills); e.Uses == nil {
		firer.Skills = nil
	}
	for i := range 1 + rng.IntN(2) {
		x, y, trait := pick(rng, "1", "2", "*"), pick(rng, "1", "2", "3", "#"), pick(rng, append(traits, "", "hits_on_blanks")...)
		w := card.Weapon{ID: fmt.Sprint("w", i), Count: 1 + rng.IntN(2), Range: pick[card.Range](rng, "4", "4", "C"), Vs: map[card.Class]card.Cell{target.Class: card.Cell(x + "/" + y)}}
		figures := map[string]int{"1": 1, "2": 2, "3": 3, "*": target.Models - taken/target.Health, "#": target.Health}
		line := volleyLine{dice: w.Count * figures[x], damage: figures[y], rerolls: len(e.Uses), hit: 1.0 / 3, laser: trait == "laser", phaser: trait == "phaser"}
		if trait != "" {
			w.Traits = []string{trait}
		}
		if trait == "hits_on_blanks" {
			line.hit = 2.0 / 3
		}
		if e.Sustained {
			line.rerolls++
		}
		if !warfare && w.Range != "C" && trait != "flame" && !line.phaser {
			line.cover = float64(cover) / 3
		}
		if ruleset == "dust-tactics-unleashed" && infantry && w.Range != "C" {
			line.armorNeeds = 5 - target.Class.Level()
		}
		line.resilient = resilient && !warfare
		firer.Weapons, v.lines = append(firer.Weapons, w), append(v.lines, line)
		e.Shots = append(e.Shots, battle.Shot{Weapon: w.ID, Count: w.Count})
	}
	v.log.Sides = []battle.Side{{ID: "red", Units: []card.Unit{firer}}, {ID: "blue", Units: []card.Unit{target}}}
	v.log.Events = []battle.Event{e}
	return v
}

// roller makes a roll of one or more dice, and records it in a field of the shot.
type roller func(field **battle.Roll, dice int, chance float64) (successes int)

// play resolves the line, and gives its damage.
func (l *volleyLine) play(shot *battle.Shot, roll roller) int {
	hits := roll(&shot.Roll, l.dice, l.hit)
	for _, field := range []**battle.Roll{&shot.Reroll, &shot.SkillReroll}[:l.rerolls] {
		hits += roll(field, l.dice-hits, l.hit)
	}
	extra := func(dice int) int {
		var made *battle.Roll
		successes := roll(&made, dice, l.hit)
		if made != nil {
			shot.Extra = append(shot.Extra, *made)
		}
		return successes
	}
	for next := hits; l.laser && next > 0; hits += next {
		next = extra(next)
	}
	each := l.damage
	if l.phaser {
		hits, each = extra(hits*each), 1
	}
	if l.armorNeeds > 0 && hits > 0 && roll(&shot.ArmorSave, 4, 1.0/3) >= l.armorNeeds {
		return 0
	}
	if l.cover > 0 {
		hits -= roll(&shot.CoverSave, hits, l.cover)
	}
	if l.resilient {
		return hits*each - roll(&shot.ResilienceRoll, hits*each, 1.0/3)
	}
	return hits * each
}

// eachFall visits every way that the dice of a line without a laser can fall.
func (l *volleyLine) eachFall(visit func(shot *battle.Shot, damage int)) {
	var script []battle.Roll
	for {
		var shot battle.Shot
		made := 0
		damage := l.play(&shot, func(field **battle.Roll, dice int, _ float64) int {
			if dice == 0 {
				return 0
			}
			if made == len(script) {
				script = append(script, battle.Roll{Dice: dice})
			}
			*field = new(script[made])
			made++
			return (*field).Successes
		})
		visit(&shot, damage)
		for len(script) > 0 && script[len(script)-1].Successes == script[len(script)-1].Dice {
			script = script[:len(script)-1]
		}
		if len(script) == 0 {
			return
		}
		script[len(script)-1].Successes++
	}
}

// chances is the chance of each number.
type chances map[int]float64

func binomial(dice int, p float64) chances {
	c, ways := chances{}, 1.0
	for k := range dice + 1 {
		c[k] = ways * math.Pow(p, float64(k)) * math.Pow(1-p, float64(dice-k))
		ways *= float64(dice-k) / float64(k+1)
	}
	return c
}

// then rolls so many dice for each number, and maps it and their successes to the next.
func (c chances) then(dice func(n int) int, p float64, next func(n, successes int) int) chances {
	out := chances{}
	for n, before := range c {
		for k, q := range binomial(dice(n), p) {
			out[next(n, k)] += before * q
		}
	}
	return out
}

// odds follows the line roll by roll. A laser's chain is cut where nothing that matters is left.
func (l *volleyLine) odds() chances {
	same, plus, minus := func(n int) int { return n }, func(n, k int) int { return n + k }, func(n, k int) int { return n - k }
	c, each := binomial(l.dice, l.hit), l.damage
	for range l.rerolls {
		c = c.then(func(n int) int { return l.dice - n }, l.hit, plus)
	}
	if l.laser {
		const base = 1000 // a number holds the hits so far, and then the dice to come
		c = c.then(func(int) int { return 0 }, 0, func(n, _ int) int { return n*base + n })
		for range 40 {
			c = c.then(func(n int) int { return n % base }, l.hit, func(n, k int) int { return min(n/base+k, 60)*base + k })
		}
		c = c.then(func(int) int { return 0 }, 0, func(n, _ int) int { return n / base })
	}
	if l.phaser {
		c, each = c.then(func(n int) int { return n * l.damage }, l.hit, func(_, k int) int { return k }), 1
	}
	if l.armorNeeds > 0 {
		c = c.then(func(int) int { return 4 }, 1.0/3, func(n, k int) int { return n * min(max(l.armorNeeds-k, 0), 1) })
	}
	c = c.then(same, l.cover, func(n, k int) int { return (n - k) * each })
	if l.resilient {
		c = c.then(same, 1.0/3, minus)
	}
	return c
}

func (v *volley) odds() []float64 {
	first, second, lines := v.lines[0].odds(), chances{0: 1}, []int{v.lines[0].damage, 1}
	if len(v.lines) > 1 {
		second, lines[1] = v.lines[1].odds(), v.lines[1].damage
	}
	armor, odds := binomial(v.armor, 1.0/3), make([]float64, v.left+1)
	for a, p := range first {
		for b, q := range second {
			for saved, r := range armor {
				odds[min(v.saved([]int{a, b}, lines, v.cover+saved), v.left)] += p * q * r
			}
		}
	}
	return odds
}

// saved is what is left of each line's damage after saves against them all.
func (v *volley) saved(damage, perHit []int, saves int) int {
	if v.log.Options.SavesCancel != battle.CancelHits {
		return max(damage[0]+damage[1]-saves, 0)
	}
	if perHit[0] < perHit[1] {
		damage, perHit = slices.Clone(damage), slices.Clone(perHit)
		slices.Reverse(damage)
		slices.Reverse(perHit)
	}
	first := min(saves, damage[0]/perHit[0])
	return damage[0] - first*perHit[0] + max(damage[1]-(saves-first)*perHit[1], 0)
}
