package rules_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/simulate"
)

func BenchmarkNextAfter500Events(b *testing.B) {
	cards, err := os.ReadFile("testdata/armies.txt")
	require.NoError(b, err)
	log, err := battle.ParseText(append([]byte("ruleset warfare\ncoverage full\n"), cards...))
	require.NoError(b, err)
	for _, side := range log.Sides {
		for i := range side.Units {
			side.Units[i].Health = 100 // so that the game lasts
		}
	}
	require.NoError(b, simulate.Play(log, 1, 500))
	require.Len(b, log.Events, 500)
	for b.Loop() {
		_, err = rules.Next(log)
	}
	require.NoError(b, err)
}
