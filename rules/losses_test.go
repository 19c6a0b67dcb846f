package rules_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

func TestLossesFollowTheClaimsAndHealing(t *testing.T) {
	const game = `ruleset dust-warfare
		coverage COVERAGE
		side north
		unit scouts I2 x4
		  weapon carbine x4 range 16 I2 1/1
		side south
		unit sentries I2 x3
		unit major I2 health 2 hero joined sentries
		round 1: north 0/1, south 1/1
		activate scouts
		scouts attacks sentries at 9: carbine HITS/4, armor 0/2 = 3
		effect sentries damage -1
		scouts attacks sentries at 9: carbine 4/4, armor 0/2 = 3`
	// In the full log the first claim is more than its dice give.
	for coverage, hits := range map[string]string{"full": "1", "highlights": "3"} {
		log, err := battle.Read([]byte(strings.NewReplacer("COVERAGE", coverage, "HITS", hits).Replace(game)))
		require.NoError(t, err)
		losses, err := rules.Losses(log)
		require.NoError(t, err)
		var events, damage []int
		for _, loss := range losses {
			assert.Equal(t, "sentries", loss.Unit)
			assert.Equal(t, 5, loss.Health)
			events, damage = append(events, loss.Event), append(damage, loss.Damage)
		}
		assert.Equal(t, []int{2, 3, 4}, events, coverage)
		assert.Equal(t, []int{3, 2, 5}, damage, coverage)
	}
}

func TestLossesEndWhereNextDoes(t *testing.T) {
	for _, ruleset := range rules.Rulesets() {
		text, err := os.ReadFile("../docs/examples/" + ruleset.ID + ".txt")
		require.NoError(t, err)
		log, err := battle.Read(text)
		require.NoError(t, err)
		losses, err := rules.Losses(log)
		require.NoError(t, err)
		require.NotEmpty(t, losses)
		damage := map[string]int{}
		for _, loss := range losses {
			damage[loss.Unit] = loss.Damage
		}
		end, err := rules.Next(log)
		require.NoError(t, err)
		for _, unit := range end.Units {
			assert.Equal(t, unit.Damage.Least, damage[unit.Unit], "%s in %s", unit.Unit, ruleset.ID)
		}
	}
}
