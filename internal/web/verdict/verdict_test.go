package verdict

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/rules/battle"
)

func TestAHeadlineNamesEachCauseOnce(t *testing.T) {
	roll, skill := battle.Unchecked{Cause: "a roll is left out"}, battle.Unchecked{Cause: `unknown skill "burst"`}
	warning := []battle.Finding{{Rule: "attack.range"}}
	for want, verification := range map[string]battle.Verification{
		`A roll is left out; unknown skill "burst".`:             {Unchecked: []battle.Unchecked{roll, roll, skill}},
		`Unknown skill "burst"; a roll is left out; and 1 more.`: {Unchecked: []battle.Unchecked{skill, roll}, Findings: warning},
		"A warning on the rule attack.range.":                    {Findings: warning},
		"Stored without a cause.":                                {Unchecked: []battle.Unchecked{{Message: "Stored without a cause."}}},
	} {
		assert.Equal(t, want, headline(&verification))
	}
}
