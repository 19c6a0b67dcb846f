package play_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/rules/battle"
)

func TestATapChangesNeitherTheGameThatItIsGivenNorItself(t *testing.T) {
	log, err := battle.ParseText([]byte(`ruleset dust-tactics
coverage full
side north
unit scouts I2 x3
  weapon beam x3 range 4 I1-I4 1/1 traits laser
side south
unit guards I2 x5`))
	require.NoError(t, err)
	scouts, guards := &log.Sides[0].Units[0], &log.Sides[1].Units[0]
	game := play.Game{Log: *log}
	apply := func(tap play.TapInput) error {
		given := game
		tap.Revision = game.Revision
		before, err := json.Marshal([]any{given, tap})
		require.NoError(t, err)
		var refusal error
		game, refusal = play.Apply(given, tap)
		after, err := json.Marshal([]any{given, tap})
		require.NoError(t, err)
		require.JSONEq(t, string(before), string(after))
		return refusal
	}
	activate := battle.Event{Type: battle.EventActivate, Unit: scouts.ID}
	attack := battle.Event{Type: battle.EventAttack, Unit: scouts.ID, Target: guards.ID, Shots: []battle.Shot{{Weapon: scouts.Weapons[0].ID, Count: 3}}}
	require.NoError(t, apply(play.TapInput{Event: &battle.Event{Type: battle.EventInitiative}}))
	require.NoError(t, apply(play.TapInput{Order: []string{log.Sides[0].ID, log.Sides[1].ID}}))

	assert.True(t, fault.Is(apply(play.TapInput{Event: &attack, Implied: []battle.Event{activate, activate}}), "against_rules"))
	assert.Len(t, game.Log.Events, 1, "all of a tap is taken, or none")

	for _, tap := range []play.TapInput{{Event: &attack, Implied: []battle.Event{activate}}, {Successes: new(2)}, {Successes: new(1)}, {Successes: new(0)}, {Undo: true}, {Redo: true}} {
		require.NoError(t, apply(tap))
	}
	assert.Equal(t, new(3), game.Last().Damage)
	assert.True(t, fault.Is(apply(play.TapInput{Redo: true}), "nothing_to_redo"))
}
