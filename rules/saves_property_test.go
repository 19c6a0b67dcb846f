package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules/battle"
)

// rollVolley plays out an honest attack of Dust Tactics or Unleashed.
func rollVolley(rng *rand.Rand, traits ...string) (*volley, *battle.Event) {
	v := newVolley(rng, pick(rng, "dust-tactics", "dust-tactics-unleashed"), traits...)
	e, total := &v.log.Events[0], 0
	for i := range v.lines {
		total += v.lines[i].play(&e.Shots[i], func(field **battle.Roll, dice int, _ float64) int {
			if dice == 0 {
				return 0
			}
			*field = &battle.Roll{Dice: dice, Successes: rng.IntN(dice + 1)}
			return (*field).Successes
		})
	}
	e.Damage = new(min(total, v.left))
	return v, e
}

func (v *volley) verify(t *testing.T) (battle.Verdict, string) {
	t.Helper()
	return (&duel{log: v.log}).verify(t)
}

func rollsOf(s *battle.Shot) []**battle.Roll {
	return []**battle.Roll{&s.Roll, &s.Reroll, &s.SkillReroll, &s.ArmorSave, &s.CoverSave, &s.ResilienceRoll}
}

func TestSavesByLineVerifyOnlyTheHonestClaimAndDice(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 1000 {
		v, e := rollVolley(rng, "laser", "phaser", "flame")
		honest := *e.Damage
		for claim := range v.left + 2 {
			want := battle.Contradicted
			if e.Damage = &claim; min(claim, v.left) == honest {
				want = battle.Verified
			}
			got, text := v.verify(t)
			require.Equal(t, want, got, text)
		}

		e.Damage = &honest
		for i := range e.Shots {
			for _, field := range rollsOf(&e.Shots[i]) {
				if roll := *field; roll != nil {
					roll.Dice++
					got, text := v.verify(t)
					require.Equal(t, battle.Contradicted, got, text)
					roll.Dice--
				}
			}
		}
	}
}

func leaveOut(rng *rand.Rand, s *battle.Shot) {
	for _, field := range rollsOf(s) {
		*field = pick(rng, *field, nil)
	}
	s.Extra = s.Extra[:rng.IntN(len(s.Extra)+1)]
}

func TestHonestSavesAreNeverContradictedWhateverIsLeftOut(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 5000 {
		v, e := rollVolley(rng, "laser", "phaser", "flame")
		for i := range e.Shots {
			leaveOut(rng, &e.Shots[i])
			e.Shots[i].Count = pick(rng, e.Shots[i].Count, 0)
		}
		e.Shots, e.TargetBefore = pick(rng, e.Shots, e.Shots, nil), pick(rng, e.TargetBefore, nil)
		got, text := v.verify(t)
		require.NotEqual(t, battle.Contradicted, got, text)
	}
}

// agrees reports whether a way for the dice to fall has every roll that a shot states.
func agrees(stated, fall *battle.Shot) bool {
	if fall.ArmorSave == nil {
		fall.ArmorSave = stated.ArmorSave // one rolled against no hits does no harm
	}
	return (len(stated.Extra) == 0 || slices.Equal(stated.Extra, fall.Extra)) &&
		slices.EqualFunc(rollsOf(stated), rollsOf(fall), func(a, b **battle.Roll) bool { return *a == nil || *b != nil && **a == **b })
}

func TestWithAnyRollsLeftOutAClaimStandsExactlyIfSomeDiceGiveIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for range 500 {
		v, e := rollVolley(rng, "phaser", "flame")
		possible := map[int]bool{0: true}
		for i := range e.Shots {
			leaveOut(rng, &e.Shots[i])
			totals := map[int]bool{}
			v.lines[i].eachFall(func(fall *battle.Shot, damage int) {
				if agrees(&e.Shots[i], fall) {
					for before := range possible {
						totals[min(before+damage, v.left)] = true
					}
				}
			})
			possible = totals
		}
		for claim := range v.left + 1 {
			e.Damage = &claim
			got, text := v.verify(t)
			require.Equal(t, possible[claim], got != battle.Contradicted, text)
			if got == battle.Verified {
				require.Len(t, possible, 1, text)
			}
		}
	}
}
