package rules_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

func readManual(t *testing.T, page string) string {
	t.Helper()
	data, err := os.ReadFile("../docs/" + page + ".md")
	require.NoError(t, err)
	return string(data)
}

func TestTheManualListsEveryRuleAndOption(t *testing.T) {
	for _, ruleset := range rules.Rulesets() {
		page := readManual(t, "rules/"+ruleset.ID)
		for _, rule := range ruleset.Rules {
			assert.Contains(t, page, "| `"+rule.ID+"` | "+rule.Grade+" |")
		}
		for _, option := range ruleset.Options {
			assert.Contains(t, page, "| `"+option+"` |")
		}
	}
}

func TestTheManualsExampleGivesWhatItSays(t *testing.T) {
	page := readManual(t, "battle-logs")
	example := regexp.MustCompile("(?s)```json\n(.*?)```").FindStringSubmatch(page)
	require.NotNil(t, example)
	log, err := battle.Parse([]byte(example[1]))
	require.NoError(t, err)

	v, err := rules.Verify(log)
	require.NoError(t, err)
	assert.Equal(t, battle.Verified, v.Verdict)

	*log.Events[0].Damage++
	v, err = rules.Verify(log)
	require.NoError(t, err)
	require.Len(t, v.Findings, 1)
	assert.Contains(t, page, v.Findings[0].Message)
}
