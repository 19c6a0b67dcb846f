package rules_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// duel is one random attack, played out die by die with none of the engine's code.
type duel struct {
	log *battle.Log
	// dice, damage and hits are by weapon line.
	dice, damage, hits []int
	cover, left        int
}

func throw(rng *rand.Rand, dice int) *battle.Roll {
	roll := &battle.Roll{Dice: dice}
	for range dice {
		if rng.IntN(3) == 0 {
			roll.Successes++
		}
	}
	return roll
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func newDuel(rng *rand.Rand, lasers bool) *duel {
	firer := card.Unit{ID: "firer", Class: "I2", Models: 5}
	target := card.Unit{ID: "target", Class: pick(rng, card.Classes()...), Models: 1 + rng.IntN(4), Health: 1 + rng.IntN(5)}
	taken, markers := rng.IntN(target.Models*target.Health), rng.IntN(2)
	cover := rng.IntN(3)
	d := &duel{cover: max(cover, markers), left: target.Models*target.Health - taken}
	e := battle.Event{
		Type: battle.EventAttack, Unit: "firer", Target: "target", Distance: new(5.0), Sustained: rng.IntN(2) == 0,
		Cover:        []battle.Cover{battle.NoCover, battle.SoftCover, battle.HardCover}[cover],
		TargetBefore: &battle.TargetState{Damage: &taken, Suppression: &markers}, ArmorRoll: throw(rng, target.Class.Level()),
	}
	for i := range 1 + rng.IntN(3) {
		x, y := pick(rng, "1", "2", "3", "*"), pick(rng, "1", "2", "3", "#")
		w := card.Weapon{ID: fmt.Sprint("w", i), Count: 1 + rng.IntN(3), Range: "12", Vs: map[card.Class]card.Cell{target.Class: card.Cell(x + "/" + y)}}
		if lasers && rng.IntN(3) == 0 {
			w.Traits = []string{"laser"}
		}
		figures := map[string]int{"1": 1, "2": 2, "3": 3, "*": target.Models - taken/target.Health, "#": target.Health}
		count := 1 + rng.IntN(w.Count)
		shot, hits := fire(rng, &w, count, count*figures[x], e.Sustained)
		firer.Weapons, e.Shots = append(firer.Weapons, w), append(e.Shots, shot)
		d.dice, d.damage, d.hits = append(d.dice, count*figures[x]), append(d.damage, figures[y]), append(d.hits, hits)
	}
	d.log = &battle.Log{
		Ruleset: "dust-warfare", Options: battle.Options{SavesCancel: pick(rng, battle.CancelDamage, battle.CancelHits)},
		Sides:  []battle.Side{{ID: "red", Units: []card.Unit{firer}}, {ID: "blue", Units: []card.Unit{target}}},
		Events: []battle.Event{e},
	}
	d.log.Events[0].Damage = new(d.outcome(d.hits, e.ArmorRoll.Successes))
	return d
}

func fire(rng *rand.Rand, w *card.Weapon, count, dice int, sustained bool) (shot battle.Shot, hits int) {
	shot = battle.Shot{Weapon: w.ID, Count: count, Roll: throw(rng, dice)}
	hits = shot.Roll.Successes
	if sustained && hits < dice {
		shot.Reroll = throw(rng, dice-hits)
		hits += shot.Reroll.Successes
	}
	for next := hits; w.Traits != nil && next > 0; {
		roll := throw(rng, next)
		shot.Extra, next = append(shot.Extra, *roll), roll.Successes
		hits += next
	}
	return shot, hits
}

func (d *duel) outcome(hits []int, armor int) int {
	var each []int
	for line, n := range hits {
		each = append(each, slices.Repeat([]int{d.damage[line]}, n)...)
	}
	total := -d.cover - armor
	if d.log.Options.SavesCancel == battle.CancelHits {
		slices.Sort(each)
		each, total = each[:max(len(each)+total, 0)], 0
	}
	for _, damage := range each {
		total += damage
	}
	return min(max(total, 0), d.left)
}

func (d *duel) verify(t *testing.T) (battle.Verdict, string) {
	t.Helper()
	v, err := rules.Verify(d.log)
	require.NoError(t, err)
	text, err := json.Marshal([]any{d.log, v})
	require.NoError(t, err)
	return v.Verdict, string(text)
}

func TestAnHonestAttackVerifiesAndAnyOtherClaimDoesNot(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		d := newDuel(rng, true)
		honest := *d.log.Events[0].Damage
		for claim := range d.left + 2 {
			d.log.Events[0].Damage = &claim
			want := battle.Contradicted
			if min(claim, d.left) == honest {
				want = battle.Verified
			}
			got, text := d.verify(t)
			require.Equal(t, want, got, text)
		}
	}
}

func TestAnHonestAttackIsNeverContradictedWhateverItLeavesOut(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		d := newDuel(rng, true)
		e := &d.log.Events[0]
		lost := 0
		if *e.Damage == d.left {
			lost = 10
		}
		d.log.Sides[1].Units[0].Points, d.log.Result = new(10), &battle.Result{Lost: map[string]int{"blue": lost}}
		for i := range e.Shots {
			s := &e.Shots[i]
			s.Count, s.Roll, s.Reroll = pick(rng, s.Count, 0), pick(rng, s.Roll, nil), pick(rng, s.Reroll, nil)
			s.Extra = s.Extra[:rng.IntN(len(s.Extra)+1)]
		}
		e.Shots, e.ArmorRoll, e.Distance = pick(rng, e.Shots, e.Shots, nil), pick(rng, e.ArmorRoll, nil), pick(rng, e.Distance, nil)
		e.TargetBefore, e.Damage = pick(rng, e.TargetBefore, nil), pick(rng, e.Damage, e.Damage, nil)
		d.log.Options.SavesCancel = pick(rng, d.log.Options.SavesCancel, "")

		got, text := d.verify(t)
		require.NotEqual(t, battle.Contradicted, got, text)
	}
}

func TestWithoutRollsAClaimStandsExactlyIfSomeDiceGiveIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 400 {
		d := newDuel(rng, false)
		e := &d.log.Events[0]
		armor := *e.ArmorRoll
		leastArmor, mostArmor := armor.Successes, armor.Successes
		if e.ArmorRoll = pick(rng, e.ArmorRoll, nil); e.ArmorRoll == nil {
			leastArmor, mostArmor = 0, armor.Dice
		}
		for i := range e.Shots {
			if rng.IntN(4) > 0 {
				e.Shots[i].Roll, e.Shots[i].Reroll = nil, nil
			}
		}

		possible := map[int]bool{}
		var try func(hits []int)
		try = func(hits []int) {
			line := len(hits)
			if line == len(d.dice) {
				for saves := leastArmor; saves <= mostArmor; saves++ {
					possible[d.outcome(hits, saves)] = true
				}
				return
			}
			for n := range d.dice[line] + 1 {
				if e.Shots[line].Roll == nil || n == d.hits[line] {
					try(append(hits, n))
				}
			}
		}
		try(nil)

		for claim := range d.left + 1 {
			e.Damage = &claim
			got, text := d.verify(t)
			require.Equal(t, possible[claim], got != battle.Contradicted, text)
		}
	}
}
