package tracker

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/rules/battle"
)

func TestARememberedLogIsOnlyEverTheStoredOne(t *testing.T) {
	l := newLogs()
	declared := func() []battle.Event {
		return []battle.Event{{Type: battle.EventAttack, Unit: "scouts", Shots: []battle.Shot{{Weapon: "carbine"}}}}
	}
	text, err := l.encode("match", play.Stored{Log: battle.Log{Events: declared()}})
	require.NoError(t, err)

	again, err := l.decode("match", text)
	require.NoError(t, err)
	assert.Equal(t, declared(), again.Events)

	elsewhere, err := l.decode("match", strings.Replace(text, "scouts", "guards", 1))
	require.NoError(t, err)
	assert.Equal(t, "guards", elsewhere.Events[0].Unit, "another server's change is seen")
}
