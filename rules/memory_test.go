package rules_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/simulate"
)

// askBoth puts the same questions to a memory and to a whole replay. It reports whether the log can be played on.
func askBoth(t *testing.T, memory *rules.Memory, log *battle.Log, unit string) bool {
	t.Helper()
	var none *rules.Memory
	wantVerdict, wantErr := none.Verify(log)
	verdict, err := memory.Verify(log)
	require.Equal(t, wantErr, err)
	require.Equal(t, wantVerdict, verdict)
	wantGuide, wantErr := none.Guide(log, unit)
	guide, err := memory.Guide(log, unit)
	require.Equal(t, wantErr, err)
	require.Equal(t, wantGuide, guide)
	return err == nil
}

func TestAMemoryAnswersAsAWholeReplayDoesInLawlessGames(t *testing.T) {
	pool := []string{newRound, "major leaves", "effect foot damage 1 wounds major 1", "effect foot damage -9", "effect walker damage 4",
		"effect foot on table no", "foot regroups", "foot " + pistolShoot, "activate foe", "activate tank", "foe attacks foe", "foot attacks foe: rifle"}
	for _, unit := range []string{"foot", "major", "walker", "ace"} {
		pool = append(pool, "order "+unit, "activate "+unit, "activate "+unit, unit+" moves 3", unit+" does magic", unit+" does reactivate target foot 1/1",
			unit+" attacks foe", unit+" attacks tank continues", "tank attacks "+unit+" at 1: mortar = 1", "foe attacks "+unit+" at 1 reaction (1/1): club 1/5 = 1")
	}
	random := rand.New(rand.NewPCG(5, 6))
	for _, ruleset := range rules.Rulesets() {
		log := typed{
			north: armedMajor + "; " + pilot + "pilot, cheat_death, command_squad", gun: "traits flame", foot: "skills charge, fast, all_in_one, stimulant_kit",
			events: strings.Join(pool, ";"),
		}.log(t, ruleset.ID)
		all := log.Events
		for game := range 12 {
			var memory rules.Memory
			log.Events, log.Coverage = nil, []battle.Coverage{battle.Full, battle.Full, battle.Highlights}[game%3]
			for range 60 {
				before := log.Events
				if random.IntN(6) == 0 {
					before = before[:max(len(before)-random.IntN(5), 0)]
				}
				memory.Settle(len(before))
				next := all[random.IntN(len(all))]
				if log.Events = append(slices.Clip(before), next); !askBoth(t, &memory, log, next.Unit) {
					log.Events = before
				}
			}
		}
	}
}

func TestAMemoryOffersEachUnitWhatTheWholeGuideDoes(t *testing.T) {
	cards, err := os.ReadFile("testdata/armies.txt")
	require.NoError(t, err)
	for _, ruleset := range rules.Rulesets() {
		log, err := battle.ParseText(append([]byte("ruleset "+ruleset.ID+"\ncoverage full\n"), cards...))
		require.NoError(t, err)
		require.NoError(t, simulate.Play(log, 1, 100))
		var memory rules.Memory
		for all, n := log.Events, 1; n < len(all); n++ {
			memory.Settle(n - 1)
			log.Events = all[:n]
			unit := all[n].Unit
			require.True(t, askBoth(t, &memory, log, unit))
			whole, err := rules.Guide(log)
			require.NoError(t, err)
			own, err := memory.Guide(log, unit)
			require.NoError(t, err)
			turns, err := memory.Guide(log, "")
			require.NoError(t, err)
			require.Equal(t, whole.Turn, turns.Turn)
			require.Equal(t, whole.Activations, turns.Activations)
			require.Equal(t, slices.DeleteFunc(whole.Moves, func(m battle.MoveChoice) bool { return m.Event.Unit != unit }), own.Moves)
			require.Len(t, own.Attacks, len(slices.DeleteFunc(whole.Attacks, func(a battle.AttackChoice) bool { return a.Event.Unit != unit })))
		}
	}
}
