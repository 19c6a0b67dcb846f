package rules_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

var honest = scenario{attack: "cover:'soft', shots:[{weapon:'rifle',roll:3of4}], armor_roll:1of2, damage:1"}

func TestInputErrorsNameThePlaceAndTheCause(t *testing.T) {
	rifles := func(l *battle.Log) *card.Unit { return &l.Sides[0].Units[0] }
	for want, spoil := range map[string]func(*battle.Log){
		`ruleset: the ruleset is missing`:                         func(l *battle.Log) { l.Ruleset = "" },
		`did you mean "dust-warfare"?`:                            func(l *battle.Log) { l.Ruleset = "Dust Warfare" },
		`version: the log is version 3`:                           func(l *battle.Log) { l.Version = 3 },
		`coverage: there is no coverage "all"`:                    func(l *battle.Log) { l.Coverage = "all" },
		`options.armor_saves: Dust Warfare has no such option`:    func(l *battle.Log) { l.Options.ArmorSaves = new(true) },
		`options.saves_cancel: there is no saves_cancel "hit"`:    func(l *battle.Log) { l.Options.SavesCancel = "hit" },
		`options.warn[0]: there is no rule "attack.rang"`:         func(l *battle.Log) { l.Options.Warn = []string{"attack.rang"} },
		`options.max_rounds: must be at least 1`:                  func(l *battle.Log) { l.Options.MaxRounds = -1 },
		`sides: Dust Warfare is played by 2 to 4 sides`:           func(l *battle.Log) { l.Sides = l.Sides[:1] },
		`sides[1].id: two sides have`:                             func(l *battle.Log) { l.Sides[1].ID = "red" },
		`sides[1].units[0].id: two units have`:                    func(l *battle.Log) { rifles(l).ID = "guards" },
		`sides[0].units[0].name: "a\nb" has a line break`:         func(l *battle.Log) { rifles(l).Name = "a\nb" },
		`sides[0].units[0].class: "I5" is not a class`:            func(l *battle.Log) { rifles(l).Class = "I5" },
		`units[0].models: 101 is more than the limit of 100`:      func(l *battle.Log) { rifles(l).Models = 101 },
		`units[0].joined: Rifles cannot join Guards`:              func(l *battle.Log) { rifles(l).Joined = "guards" },
		`units[0].joined: Rifles has itself joined`:               func(l *battle.Log) { rifles(l).Joined = "rifles" },
		`units[0].joined: there is no unit`:                       func(l *battle.Log) { rifles(l).Joined = "nobody" },
		`weapons[1].id: Rifles has two weapons`:                   func(l *battle.Log) { rifles(l).Weapons[1].ID = "rifle" },
		`weapons[0].range: "far" is not a range`:                  func(l *battle.Log) { rifles(l).Weapons[0].Range = "far" },
		`weapons[0].vs.I2: "7/1/" is not a cell`:                  func(l *battle.Log) { rifles(l).Weapons[0].Vs["I2"] = "7/1/" },
		`weapons[0].vs.S2: "S2" is not a class`:                   func(l *battle.Log) { rifles(l).Weapons[0].Vs["S2"] = "1/1" },
		`events[0].type: there is no event type "atack"`:          func(l *battle.Log) { l.Events[0].Type = "atack" },
		`events[0].roll: an event of type "attack" has no "roll"`: func(l *battle.Log) { l.Events[0].Roll = &battle.Roll{} },
		`events[0].unit: the unit is missing`:                     func(l *battle.Log) { l.Events[0].Unit = "" },
		`events[0].target: Rifles cannot attack itself`:           func(l *battle.Log) { l.Events[0].Target = "rifles" },
		`events[0].cover: there is no cover "heavy"`:              func(l *battle.Log) { l.Events[0].Cover = "heavy" },
		`events[0].distance: must be at least 0, not NaN`:         func(l *battle.Log) { l.Events[0].Distance = new(math.NaN()) },
		`events[0].damage: must be at least 0, not -1`:            func(l *battle.Log) { l.Events[0].Damage = new(-1) },
		`events[0].shots[0].weapon: on the card of Rifles`:        func(l *battle.Log) { l.Events[0].Shots[0].Weapon = "scope" },
		`events[0].shots[0].roll.dice: 10001 is more than`:        func(l *battle.Log) { l.Events[0].Shots[0].Roll.Dice = 10_001 },
		`events: 20001 entries are more than the limit`:           func(l *battle.Log) { l.Events = slices.Repeat(l.Events, 20_001) },
		`result.lost.green: there is no side "green"`:             func(l *battle.Log) { l.Result = &battle.Result{Lost: map[string]int{"green": 1}} },
	} {
		t.Run(want, func(t *testing.T) {
			log := honest.log(t)
			spoil(log)
			_, err := rules.Verify(log)
			var input *battle.InputError
			require.ErrorAs(t, err, &input)
			assert.Contains(t, input.Error(), want)
		})
	}
}

func TestOneBudgetCoversTheWholeLog(t *testing.T) {
	log := scenario{attack: "unit:'spotter', target_before:null, damage:9999"}.log(t)
	spotter, guards := &log.Sides[0].Units[1], &log.Sides[1].Units[0]
	guards.Models, guards.Health = 100, 100
	for i := range 30 {
		spotter.Weapons = append(spotter.Weapons, card.Weapon{ID: fmt.Sprint("w", i), Count: 100, Range: "U", Vs: map[card.Class]card.Cell{"I2": "*/2"}})
	}
	log.Events = slices.Repeat(log.Events, 1000)

	_, err := rules.Verify(log)

	assert.ErrorContains(t, err, "too much work")
}

func TestTheLongestLogWithoutRollsFitsTheBudget(t *testing.T) {
	log := scenario{attack: "target_before:null, shots:[{weapon:'rifle'},{weapon:'cannon'}], damage:3"}.log(t)
	log.Events = slices.Repeat(log.Events, 20_000)

	v, err := rules.Verify(log)

	require.NoError(t, err)
	assert.Equal(t, battle.Plausible, v.Verdict)
}

func TestEveryRulesetTakesItsOwnRulesAndOptions(t *testing.T) {
	require.NotEmpty(t, rules.Rulesets())
	for _, ruleset := range rules.Rulesets() {
		var options battle.Options
		for _, rule := range ruleset.Rules {
			options.Warn = append(options.Warn, rule.ID)
		}
		assert.NoError(t, rules.CheckOptions(ruleset.ID, options))
		assert.Subset(t, ruleset.Options, []string{"warn", "max_rounds"})
	}
	assert.Error(t, rules.CheckOptions("chess", battle.Options{}))
}

func FuzzVerify(f *testing.F) {
	for _, s := range []scenario{
		honest,
		{attack: "target:'major', target_before:null, damage:5", rest: "result:{lost:{blue:3}}"},
		{attack: "sustained:true, reaction:{}, shots:[{weapon:'beam',reroll:1of1,extra:[1of2]},{weapon:'grenade'}], damage:3"},
	} {
		data, err := json.Marshal(s.log(f))
		require.NoError(f, err)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		log, err := battle.Parse(data)
		if err == nil {
			var v battle.Verification
			v, err = rules.Verify(log)
			isError := func(f battle.Finding) bool { return f.Severity == battle.SeverityError }
			require.Equal(t, slices.ContainsFunc(v.Findings, isError), v.Verdict == battle.Contradicted)
		}
		if err != nil {
			var input *battle.InputError
			require.ErrorAs(t, battle.Locate(data, err), &input)
			require.NotEmpty(t, strings.TrimSpace(input.Message))
		}
	})
}

func TestEndlessRoundsOfHugeArmiesExhaustTheBudget(t *testing.T) {
	log := game{}.scenario(warfareID).log(t)
	for i := range 498 {
		unit := log.Sides[0].Units[0]
		unit.ID = fmt.Sprint("extra", i)
		log.Sides[0].Units = append(log.Sides[0].Units, unit)
	}
	log.Events = slices.Repeat([]battle.Event{{Type: battle.EventInitiative}}, 20_000)
	_, err := rules.Verify(log)
	require.ErrorContains(t, err, "too much work")
}
