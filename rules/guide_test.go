package rules_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

func guided(t *testing.T, ruleset, events string) (*battle.Log, battle.Guide) {
	t.Helper()
	armies, err := os.ReadFile("testdata/armies.txt")
	require.NoError(t, err)
	log, err := battle.ParseText(fmt.Appendf(nil, "ruleset %s\n%s", ruleset, armies))
	require.NoError(t, err)
	told, err := battle.Parse([]byte(`{"events": [` + events + `]}`))
	require.NoError(t, err)
	log.Events = told.Events
	guide, err := rules.Guide(log)
	require.NoError(t, err)
	return log, guide
}

func TestAGuidesOddsAreThoseOfTheAttackOnceDeclared(t *testing.T) {
	for _, ruleset := range rules.Rulesets() {
		log, guide := guided(t, ruleset.ID, "")
		var promised []battle.Outlook
		for _, choice := range guide.Attacks {
			for _, stance := range choice.Stances {
				for _, volley := range stance.Volleys {
					for _, outlook := range volley.Outlooks {
						promised, log.Events = append(promised, outlook), append(log.Events, guide.Declare(&choice, &stance, &volley, &outlook))
					}
				}
			}
		}
		odds, err := rules.Odds(log)
		require.NoError(t, err)
		require.NotEmpty(t, promised)
		require.Len(t, odds.Attacks, len(promised))
		for i, attack := range odds.Attacks {
			assert.InDelta(t, attack.Mean, promised[i].Mean, 0.0051, "%s %+v", ruleset.ID, log.Events[i])
			assert.InDelta(t, 100*(1-attack.Damage[0]), promised[i].Harm, 1)
			assert.InDelta(t, 100*attack.Damage[len(attack.Damage)-1], promised[i].Kill, 1)
		}
	}
}

// armsOf is how many of each weapon a unit is offered, in one way of attacking.
func armsOf(guide battle.Guide, unit string, strikingBack bool) map[string]int {
	arms := map[string]int{}
	for _, choice := range guide.Attacks {
		if e := choice.Event; e.Unit == unit && e.Retaliation == strikingBack && !e.Continues {
			for _, weapon := range choice.Targets[0].Weapons {
				arms[weapon.Weapon] = weapon.Count
			}
		}
	}
	return arms
}

func TestAGuideHoldsHighlightsToTheirCasualtiesAndAmmunition(t *testing.T) {
	_, guide := guided(t, "dust-tactics", `
		{"type": "attack", "unit": "rangers", "target": "crawler", "shots": [{"weapon": "rocket", "count": 2}], "damage": 0},
		{"type": "attack", "unit": "raiders", "target": "rangers", "target_before": {"damage": 0}, "shots": [{"weapon": "club"}], "damage": 3}`)
	assert.Equal(t, map[string]int{"carbine": 2, "rocket": 1, "knife": 2}, armsOf(guide, "rangers", false))
	assert.Equal(t, map[string]int{"knife": 5}, armsOf(guide, "rangers", true), "the blows of a close combat fall at once")
}

func TestAGuideOffersNoReactionFromFurtherThanItDeclares(t *testing.T) {
	log, err := battle.ParseText([]byte(`ruleset dust-warfare
coverage full
side north
unit walker V2 health 4
weapon cannon range 36 V2 1/1
side south
unit tank V2 health 4
weapon gun range 24 V2 1/1
`))
	require.NoError(t, err)
	log.Events = []battle.Event{{Type: battle.EventInitiative}, {Type: battle.EventActivate, Unit: "walker"}}
	guide, err := rules.Guide(log)
	require.NoError(t, err)
	furthest := map[bool]float64{}
	for _, choice := range guide.Attacks {
		reacts := choice.Event.Reaction != nil
		for _, stance := range choice.Stances {
			furthest[reacts] = max(furthest[reacts], stance.Distance)
		}
	}
	assert.Equal(t, map[bool]float64{true: 12, false: 36}, furthest)
}
