package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules/battle"
)

func TestSampleGames(t *testing.T) {
	eachSample(t, "turns.jsonl", func(t *testing.T, s sample, v battle.Verification) {
		require.Equal(t, s.Expect.Verdict, v.Verdict, "%+v", v)
		if v.Verdict == battle.Contradicted {
			require.Len(t, v.Findings, 1, "one slip gives one finding")
			assert.Equal(t, s.Expect.Rule, v.Findings[0].Rule)
			assert.Equal(t, s.Expect.Event, v.Findings[0].Event)
		}
	})
}
