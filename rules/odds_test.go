package rules_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

func onlyAttack(t *testing.T, log *battle.Log) battle.AttackOdds {
	t.Helper()
	odds, err := rules.Odds(log)
	require.NoError(t, err)
	require.Len(t, odds.Attacks, 1)
	return odds.Attacks[0]
}

func requireOdds(t *testing.T, want, got []float64, within float64, about ...any) {
	t.Helper()
	require.Len(t, got, len(want), about...)
	require.InDeltaSlice(t, want, got, within, about...)
}

func oddsOf(t *testing.T, ruleset, attack string) battle.AttackOdds {
	t.Helper()
	return onlyAttack(t, among(ruleset, scenario{attack: attack}).log(t))
}

func TestOddsMatchFollowingEveryRoll(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 50 {
		for ruleset, traits := range [...][]string{{"laser"}, {"laser", "phaser", "flame"}, {"laser", "phaser", "flame"}} {
			v := newVolley(rng, rules.Rulesets()[ruleset].ID, traits...)
			text, err := json.Marshal(v.log)
			require.NoError(t, err)
			requireOdds(t, v.odds(), onlyAttack(t, v.log).Damage, 1e-12, string(text))
		}
	}
}

func TestKnownOdds(t *testing.T) {
	assert.InDelta(t, 65.0/81, 1-oddsOf(t, tactics, "shots:[{weapon:'rifle'}]").Damage[0], 1e-12, "four dice hit at least once")
	assert.InDelta(t, 1, oddsOf(t, tactics, "target:'walker', shots:[{weapon:'burst'}]").Mean, 1e-12, "3/1")
	assert.InDelta(t, 1, oddsOf(t, tactics, "target:'walker', shots:[{weapon:'slug'}]").Mean, 1e-12, "1/3")

	for target, saves := range map[string]float64{"militia": 1, "guards": 9, "heavies": 33, "giants": 65} {
		shot := oddsOf(t, unleashed, "target:'"+target+"', shots:[{weapon:'rifle',count:1}]")
		assert.InDelta(t, saves/81, 1-3*shot.Damage[1], 1e-12, target)
	}

	// Three soldiers absorb three hits, divided by the chance that one wounds.
	for cover, absorbed := range map[string]float64{"none": 4.5, "hard": 13.5} {
		shot := oddsOf(t, tactics, "target:'brutes', cover:'"+cover+"', shots:[{weapon:'rifle',count:1}]")
		assert.InDelta(t, absorbed, 3/(3*shot.Damage[1]), 1e-12, cover)
	}
}

func TestAChainIsSummedToItsEnd(t *testing.T) {
	want := make([]float64, 9)
	for hits := range want {
		want[hits] = math.Pow(1.0/3, float64(hits)) * 2 / 3
	}
	want[8] = math.Pow(1.0/3, 8)
	requireOdds(t, want, oddsOf(t, tactics, "target:'walker', shots:[{weapon:'beam'}]").Damage, 1e-15)
}

func TestOddsAreThoseOfTheAttackAsDeclared(t *testing.T) {
	one, two := []float64{2.0 / 3, 1.0 / 3, 0, 0, 0, 0}, []float64{4.0 / 9, 4.0 / 9, 1.0 / 9, 0, 0, 0}
	for attack, want := range map[string][]float64{
		"target_before:null, shots:[{weapon:'rifle',count:1}]":                       one,
		"shots:[{weapon:'rifle',count:1,roll:9of2}]":                                 one,
		"shots:[{weapon:'rifle',count:1,roll:2of2}], damage:4":                       one,
		"shots:[{weapon:'rifle',roll:0of2}]":                                         two,
		"unit:'apes', uses:['all_in_one'], shots:[{weapon:'gun',count:1}]":           two,
		"cover:'hard', shots:[{weapon:'scope'}]":                                     two,
		"target_before:{damage:4}, shots:[{weapon:'rifle',count:2}]":                 {4.0 / 9, 5.0 / 9},
		"target_before:{damage:5}, shots:[{weapon:'rifle'}]":                         {1},
		"target:'escort', shots:[{weapon:'rifle',count:1}]":                          {2.0 / 3, 1.0 / 3, 0, 0, 0, 0, 0, 0},
		"unit:'apes', target_before:{damage:4}, shots:[{weapon:'gun',count:1}]":      {2.0 / 3, 1.0 / 3},
		"sustained:true, target_before:{damage:4}, shots:[{weapon:'rifle',count:1}]": {4.0 / 9, 5.0 / 9},
	} {
		requireOdds(t, want, oddsOf(t, tactics, attack).Damage, 1e-12, attack)
	}
	assert.Contains(t, oddsOf(t, tactics, "shots:[{weapon:'gadget'}]").Caveat, `"tesla"`)
	assert.Empty(t, oddsOf(t, tactics, "shots:[{weapon:'rifle'}]").Caveat)
}

func TestOddsInAFullLogUseTheReplayedState(t *testing.T) {
	log := scenario{rest: "coverage:'full', events:[{type:'initiative'}, {type:'activate',unit:'rifles'}, " +
		"{type:'attack',unit:'rifles',target:'guards',distance:9,shots:[{weapon:'rifle',roll:3of4}],armor_roll:0of2,damage:3}, " +
		"{type:'attack',unit:'rifles',target:'guards',distance:9,shots:[{weapon:'shell'}]}]"}.log(t)
	odds, err := rules.Odds(log)
	require.NoError(t, err)
	require.Len(t, odds.Attacks, 2)

	// Two models are left, so the blast has four dice: 2, 3 and 4 hits come 24, 8 and 1 times in 81.
	// Their marker is soft cover, and armour cancels 0, 1 or 2 more, 4, 4 and 1 times in 9.
	one, two := (24*4+8*4+1)/729.0, (8*4+1*8)/729.0
	assert.Equal(t, 3, odds.Attacks[1].Event)
	requireOdds(t, []float64{1 - one - two, one, two}, odds.Attacks[1].Damage, 1e-12)
}

func TestLuckCountsEveryRollToHit(t *testing.T) {
	log := among(tactics, scenario{attack: "sustained:true, cover:'soft', " +
		"shots:[{weapon:'beam',roll:1of2,reroll:1of1,extra:[1of2,0of1],cover_save:3of3}, {weapon:'seeker',roll:3of3}]"}).log(t)
	luck, err := rules.Luck(log)
	require.NoError(t, err)
	assert.InDelta(t, 6.0/3+3*2.0/3, luck[0].Expected, 1e-12)
	assert.Equal(t, []battle.Luck{{Side: "red", Dice: 9, Hits: 6, Expected: luck[0].Expected}, {Side: "blue"}}, luck)

	odds, err := rules.Odds(log)
	require.NoError(t, err)
	assert.Equal(t, luck, odds.Luck)
}

// barrage is one attack by three lasers of so many dice each, on a resilient squad in cover.
func barrage(ruleset string, dice, models, health int) *battle.Log {
	firer := card.Unit{ID: "firer", Class: "V5"}
	e := battle.Event{Type: battle.EventAttack, Unit: "firer", Target: "target", Sustained: true, Cover: battle.HardCover}
	for i := range 3 {
		w := card.Weapon{ID: fmt.Sprint(i), Range: "U", Traits: []string{"laser"}, Vs: map[card.Class]card.Cell{"I3": card.Cell(fmt.Sprint(dice, "/", i+1))}}
		firer.Weapons, e.Shots = append(firer.Weapons, w), append(e.Shots, battle.Shot{Weapon: w.ID})
	}
	target := card.Unit{ID: "target", Class: "I3", Models: models, Health: health, Skills: []string{"damage_resilient"}}
	return &battle.Log{
		Ruleset: ruleset, Events: []battle.Event{e},
		Sides: []battle.Side{{ID: "red", Units: []card.Unit{firer}}, {ID: "blue", Units: []card.Unit{target}}},
	}
}

func TestOddsShareOneWorkBudget(t *testing.T) {
	long := barrage(unleashed, 20, 10, 10)
	_, err := rules.Odds(long)
	require.NoError(t, err)

	long.Events = slices.Repeat(long.Events, 20_000)
	for _, log := range []*battle.Log{long, barrage(unleashed, 100, 100, 100), barrage("dust-warfare", 100, 100, 100)} {
		_, err = rules.Odds(log)
		require.ErrorContains(t, err, "too much work")
	}
}

func BenchmarkOddsOfSixtyDice(b *testing.B) {
	for _, ruleset := range rules.Rulesets() {
		b.Run(ruleset.ID, func(b *testing.B) {
			log := barrage(ruleset.ID, 20, 6, 5)
			b.ReportAllocs()
			for b.Loop() {
				_, err := rules.Odds(log)
				require.NoError(b, err)
			}
		})
	}
}

func TestKnownOddsOfAnActivationRoll(t *testing.T) {
	// actionsFrom is the most moves that verify after a roll.
	actionsFrom := func(red string, roll battle.Roll) (actions int) {
		log := game{red: red, events: events(activate("r1"), walk("r1"))}.scenario(unleashedID).log(t)
		log.Events[1].Roll = &roll
		for ; actions < 4; actions++ {
			v, err := rules.Verify(log)
			require.NoError(t, err)
			if v.Verdict != battle.Verified {
				break
			}
			log.Events = append(log.Events, log.Events[2])
		}
		return actions
	}
	// ways counts the rolls of three-sided dice, one side a hit, that give each number of actions.
	ways := func(red string, dice int) map[int]int {
		counted := map[int]int{}
		for faces := range int(math.Pow(3, float64(dice))) {
			roll := battle.Roll{Dice: dice}
			for ; faces > 0; faces /= 3 {
				roll.Successes += faces % 3 / 2
			}
			counted[actionsFrom(red, roll)]++
		}
		return counted
	}
	assert.Equal(t, map[int]int{0: 8, 2: 18, 3: 1}, ways("", 3))
	assert.Equal(t, map[int]int{0: 16, 2: 56, 3: 9}, ways(captain("r1"), 4))
}
