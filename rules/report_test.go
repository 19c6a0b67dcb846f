package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// skirmish is a game in which red's gun destroys blue's one 17-point unit, if it fires.
func skirmish(t *testing.T, coverage string, fires bool, more string) *battle.Log {
	t.Helper()
	action := `{"type": "move", "unit": "gun", "distance": 1}`
	if fires {
		action = `{"type": "attack", "unit": "gun", "target": "scout", "distance": 2, "damage": 1,
			"shots": [{"weapon": "shell", "roll": {"dice": 2, "successes": 1}}]}`
	}
	log, err := battle.Parse(fmt.Appendf(nil, `{"ruleset": "dust-tactics", "coverage": %q,
		"sides": [
			{"id": "red", "units": [{"id": "gun", "class": "V3", "points": 30, "move": 1, "weapons": [{"id": "shell", "range": "4", "vs": {"I2": "2/1"}}]}]},
			{"id": "blue", "units": [{"id": "scout", "class": "I2", "points": 17}]}],
		"events": [
			{"type": "initiative", "rolls": {"red": {"dice": 3, "successes": 2}, "blue": {"dice": 3, "successes": 0}}, "order": ["red", "blue"]},
			{"type": "activate", "unit": "gun"}, %s %s]}`, coverage, action, more))
	require.NoError(t, err)
	if log.Coverage == battle.Highlights {
		log.Events = log.Events[2:]
	}
	return log
}

func TestAReportIsHeldToItsLog(t *testing.T) {
	const scores = `, {"type": "score", "side": "red", "points": 3}, {"type": "score", "side": "blue", "points": 1}`
	type side = battle.Claim
	for name, c := range map[string]struct {
		log       *battle.Log
		red, blue side
		verdict   battle.Verdict
		rule      string
	}{
		"a log without mission points says nothing of the score": {skirmish(t, "full", true, ""), side{Won: true, Score: 120}, side{Score: 45}, battle.Verified, ""},
		"losses that the log shows":                              {skirmish(t, "full", true, ""), side{Won: true, Lost: new(0)}, side{Lost: new(17)}, battle.Verified, ""},
		"losses understated":                                     {skirmish(t, "full", true, ""), side{Won: true}, side{Lost: new(5)}, battle.Contradicted, "result.lost"},
		"losses overstated":                                      {skirmish(t, "full", true, ""), side{Won: true, Lost: new(30)}, side{}, battle.Contradicted, "result.lost"},
		"the destroyed side wins":                                {skirmish(t, "full", true, ""), side{}, side{Won: true}, battle.Contradicted, "result.outcome"},
		"the destroyed side wins on the mission":                 {skirmish(t, "full", true, `, {"type": "score", "side": "blue", "points": 4}`), side{}, side{Won: true, Score: 4}, battle.Verified, ""},
		"highlights need not list the whole army":                {skirmish(t, "highlights", true, ""), side{}, side{Won: true}, battle.Verified, ""},
		"mission points as the score":                            {skirmish(t, "full", false, scores), side{Won: true, Score: 3}, side{Score: 1}, battle.Verified, ""},
		"mission points and army points destroyed":               {skirmish(t, "full", true, scores), side{Won: true, Score: 20}, side{Score: 1}, battle.Verified, ""},
		"a score that the log does not add up to":                {skirmish(t, "full", false, scores), side{Score: 3}, side{Won: true, Score: 4}, battle.Contradicted, "result.score"},
		"a score below what the highlights show":                 {skirmish(t, "highlights", true, scores), side{Won: true, Score: 2}, side{Score: 1}, battle.Contradicted, "result.score"},
		"a score beyond what the highlights show":                {skirmish(t, "highlights", true, scores), side{Won: true, Score: 5}, side{Score: 1}, battle.Plausible, ""},
		"the side with fewer mission points wins":                {skirmish(t, "full", false, scores), side{Score: 3}, side{Won: true, Score: 1}, battle.Contradicted, "result.outcome"},
		"a draw on unequal points is only a warning":             {skirmish(t, "full", false, scores), side{Drew: true, Score: 3}, side{Drew: true, Score: 1}, battle.Plausible, "result.outcome"},
	} {
		t.Run(name, func(t *testing.T) {
			c.red.Side, c.blue.Side = "red", "blue"
			v, err := rules.VerifyReport(c.log, []battle.Claim{c.red, c.blue})
			require.NoError(t, err)
			assert.Equal(t, c.verdict, v.Verdict, "%+v", v)
			if c.rule == "" {
				assert.Empty(t, v.Findings)
			} else if assert.Len(t, v.Findings, 1) {
				assert.Equal(t, c.rule, v.Findings[0].Rule)
			}
		})
	}
}

func TestLossesInAReportMustEqualThoseInItsLog(t *testing.T) {
	log := skirmish(t, "highlights", true, "")
	log.Result = &battle.Result{Lost: map[string]int{"blue": 17}}
	v, err := rules.VerifyReport(log, []battle.Claim{{Side: "blue", Lost: new(20)}})
	require.NoError(t, err)
	require.Len(t, v.Findings, 1)
	assert.Equal(t, "The log says that blue lost 17 points, and the report says 20.", v.Findings[0].Message)
}
