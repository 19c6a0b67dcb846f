package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// However lawless a game, it gets a verdict, and what is said of an event never
// depends on what comes after it, until later events show a forgotten initiative.
func TestEventsInAnyOrderAreJudgedAsTheyCome(t *testing.T) {
	pool := events(nextRound, "{type:'initiative'}", effect("captain", "damage:2"), effect("captain", "on_table:false"))
	for unit, target := range map[string]string{"r1": "captain", "r2": "b1", "b1": "r1", "captain": "r2"} {
		pool = append(pool, order(unit), activate(unit), rally(unit, "1of2"), event("activate", unit, "flees:true"), walk(unit), event("action", unit),
			move(unit, 1, "reaction:{}"), effect(unit, "suppression:2"), effect(unit, "damage:-1"), effect(unit, "on_table:true"),
			shoot(unit, target, 3), strike(unit, target, "knife", "4of5", 4), strike(unit, target, "knife", "1of5", 1, "retaliation:true"),
			strike(unit, target, "mortar", "1of4", 1, "continues:true"), strike(unit, target, "rocket", "9of2", 1, "reaction:{roll:1of1}"),
			event("attack", unit, "target:'"+target+"'"), event("attack", unit, "target:'"+target+"', shots:[{weapon:'mortar'}, {weapon:'knife'}]"))
	}
	slices.Sort(pool)
	for ruleset, options := range map[string]string{warfareID: "suppress_on:'hit'", tacticsID: "", unleashedID: ""} {
		random := rand.New(rand.NewPCG(1, 2))
		log := game{b1: "health:2", blue: captain("b1"), options: options, events: pool}.scenario(ruleset).log(t)
		all := log.Events
		for range 100 {
			random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
			log.Events, log.Result = all, &battle.Result{Lost: map[string]int{"red": 20, "blue": 15}}
			whole, err := rules.Verify(log)
			require.NoError(t, err)

			log.Events, log.Result = all[:20], nil
			start, err := rules.Verify(log)
			require.NoError(t, err)
			settled := len(start.Findings)
			if i := slices.IndexFunc(whole.Findings, func(f battle.Finding) bool { return strings.Contains(f.Message, "a new round") }); i >= 0 {
				settled = min(settled, i)
			}
			require.Equal(t, start.Findings[:settled], whole.Findings[:settled])
		}
	}
}
