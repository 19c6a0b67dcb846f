package play_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/rules/battle"
)

const patrols = `
ruleset dust-tactics
side a
unit walker V2 health 4 points 30 move 2
  weapon gun range 8 I1-I4 6/1
unit jeep V2 health 2 points 10 move 2
  weapon gun range 8 I1-I4 6/1
side b
unit guards I2 x5 points 18 move 2
  weapon rifle x5 range 8 V1-V2 1/1
unit captain I2 health 4 points 12 move 2 hero joined guards
  weapon pistol range 8 V1-V2 1/1
unit scouts I2 x5 points 18 move 2
  weapon rifle x5 range 8 V1-V2 1/1
`

type taps = []play.TapInput

func patrolSetup(t *testing.T) *play.Setup {
	t.Helper()
	log, err := battle.ParseText([]byte(patrols))
	require.NoError(t, err)
	return &play.Setup{Armies: []play.Army{{Player: "a", Units: log.Sides[0].Units}, {Player: "b", Units: log.Sides[1].Units}}}
}

func unstarted() play.Record {
	return play.Record{Game: play.Game{Seats: []play.Seat{{Player: "a", Name: "Ada"}, {Player: "b", Name: "Bo"}}, Log: battle.Log{Ruleset: "dust-tactics"}}}
}

func begin(coverage battle.Coverage) play.TapInput {
	return play.TapInput{Start: &play.TrackingInput{Coverage: coverage}}
}

func point(side string) play.TapInput {
	return play.TapInput{Event: &battle.Event{Type: battle.EventScore, Side: side, Points: new(1)}}
}

func fire(unit, target string, hits int) play.TapInput {
	return play.TapInput{Event: &battle.Event{
		Type: battle.EventAttack, Unit: unit, Target: target, Distance: new(8.0),
		Shots: []battle.Shot{{Weapon: "gun", Count: 1, Roll: &battle.Roll{Dice: 6, Successes: hits}}},
	}}
}

func activate(unit string) play.TapInput {
	return play.TapInput{Event: &battle.Event{Type: battle.EventActivate, Unit: unit}}
}

func initiative(successes int) play.TapInput {
	rolls := map[string]battle.Roll{"a": {Dice: 3, Successes: successes}, "b": {Dice: 3}}
	return play.TapInput{Event: &battle.Event{Type: battle.EventInitiative, Order: []string{"a", "b"}, Rolls: rolls}}
}

var undo = play.TapInput{Undo: true}

// send has a record take the taps that a phone made on an earlier game. The record is stored and read back, as on a server.
func send(t *testing.T, r play.Record, on play.Game, phone string, taken int, made taps) (play.Record, play.Outcome) {
	t.Helper()
	made = slices.Clone(made)
	for i := range made {
		made[i].ID = fmt.Sprint(phone, on.Revision, "-", i)
	}
	r, out, err := r.Take(play.Batch{Revision: on.Revision, Mark: on.Mark(), By: phone, Taps: made, Taken: taken, Setup: patrolSetup(t)})
	require.NoError(t, err)
	text, err := json.Marshal(r.Stored())
	require.NoError(t, err)
	var kept play.Stored
	require.NoError(t, json.Unmarshal(text, &kept))
	kept.Ruleset = r.Game.Log.Ruleset
	r.Game.Log, r.Game.Undone, r.Past, r.Versions = kept.Log, kept.Undone, kept.Past, kept.Versions
	return r, out
}

func played(t *testing.T, made ...play.TapInput) play.Record {
	t.Helper()
	r, out := send(t, unstarted(), unstarted().Game, "first", 0, made)
	require.False(t, out.SetAside)
	require.Empty(t, out.Refused)
	return r
}

func TestPlayersSayWhetherAScoreOrWoundOnBothPhonesWasOneOrTwo(t *testing.T) {
	base, wound := begin(battle.Highlights), play.TapInput{Event: &battle.Event{Type: battle.EventEffect, Unit: "walker", Damage: new(1)}}
	for name, same := range map[string]play.TapInput{"a score": point("a"), "a wound": wound} {
		t.Run(name, func(t *testing.T) {
			start := played(t, base)
			theirs, _ := send(t, start, start.Game, "b", 0, taps{same})
			got, _ := send(t, theirs, start.Game, "a", 0, taps{same, point("b")})
			assert.Equal(t, played(t, base, same, point("b")).Game.Log, got.Game.Log)
			require.Equal(t, 1, got.Unchosen())

			got, err := got.Choose(got.Versions[0].ID, "aside")
			require.NoError(t, err)
			assert.Equal(t, played(t, base, same, point("b"), same).Game.Log, got.Game.Log)
		})
	}
}

func TestTwoPhonesMergeOrClash(t *testing.T) {
	attacks, whole := taps{begin(battle.Highlights)}, taps{begin(battle.Full), initiative(1)}
	toCaptain := play.TapInput{Wounds: map[string]int{"captain": 2}}
	// want is the same game as one phone would enter it. Without it, the two clash.
	for name, c := range map[string]struct{ base, theirs, mine, want taps }{
		"a score and an attack":              {attacks, taps{point("b")}, taps{fire("walker", "scouts", 2)}, taps{point("b"), fire("walker", "scouts", 2)}},
		"a score for each":                   {attacks, taps{point("b")}, taps{point("a")}, taps{point("b"), point("a")}},
		"the same attacks in another order":  {attacks, taps{fire("jeep", "scouts", 1), fire("walker", "scouts", 2)}, taps{fire("walker", "scouts", 2), fire("jeep", "scouts", 1)}, taps{fire("jeep", "scouts", 1), fire("walker", "scouts", 2)}},
		"two units wound one target":         {attacks, taps{fire("jeep", "scouts", 1)}, taps{fire("walker", "scouts", 2)}, taps{fire("jeep", "scouts", 1), fire("walker", "scouts", 2)}},
		"one attack with different dice":     {attacks, taps{fire("walker", "scouts", 1)}, taps{fire("walker", "scouts", 2)}, nil},
		"an undo of what is no longer last":  {append(attacks, fire("walker", "scouts", 2)), taps{point("b")}, taps{undo}, taps{undo, point("b")}},
		"both undo the same event":           {append(attacks, point("a"), point("b")), taps{undo}, taps{undo, fire("jeep", "scouts", 1)}, taps{undo, fire("jeep", "scouts", 1)}},
		"an undo of what they corrected":     {append(attacks, fire("walker", "scouts", 2)), taps{undo, fire("walker", "scouts", 3)}, taps{undo}, taps{undo, fire("walker", "scouts", 3)}},
		"wounds are shared after a score":    {append(attacks, fire("walker", "guards", 2)), taps{point("b")}, taps{toCaptain}, taps{toCaptain, point("b")}},
		"a question stays open":              {attacks, taps{fire("walker", "guards", 2)}, taps{point("b")}, taps{point("b"), fire("walker", "guards", 2)}},
		"one phone has gone further":         {whole, taps{activate("walker"), point("b")}, taps{activate("walker"), fire("walker", "scouts", 2)}, taps{activate("walker"), point("b"), fire("walker", "scouts", 2)}},
		"a score keeps its round":            {whole, taps{initiative(2)}, taps{point("a")}, taps{point("a"), initiative(2)}},
		"different initiatives":              {whole, taps{initiative(2)}, taps{initiative(3)}, nil},
		"an undo of what they went on with":  {append(whole, activate("walker")), taps{fire("walker", "scouts", 2)}, taps{undo}, nil},
		"an undo of the round they play":     {whole, taps{activate("walker")}, taps{undo}, nil},
		"both destroy one unit":              {whole, taps{activate("jeep"), fire("jeep", "scouts", 5)}, taps{activate("walker"), fire("walker", "scouts", 5)}, nil},
		"both start with the same armies":    {nil, append(attacks, point("a")), append(attacks, point("b")), append(attacks, point("a"), point("b"))},
		"both start, and differently":        {nil, attacks, whole, nil},
		"one discards what the other enters": {attacks, taps{point("a")}, taps{{Discard: true}}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			base := played(t, c.base...)
			theirs, _ := send(t, base, base.Game, "b", 0, c.theirs)
			got, out := send(t, theirs, base.Game, "a", 0, c.mine)
			require.Empty(t, out.Refused)
			require.Equal(t, c.want == nil, out.SetAside)
			if c.want != nil {
				assert.Equal(t, played(t, slices.Concat(c.base, c.want)...).Game.Log, got.Game.Log)
				assert.Empty(t, got.Versions)
				return
			}
			assert.Equal(t, theirs.Game.Log, got.Game.Log)
			require.Equal(t, 1, got.Unchosen())
			chosen, err := got.Choose(got.Versions[0].ID, "other")
			require.NoError(t, err)
			assert.True(t, play.Same(played(t, slices.Concat(c.base, c.mine)...).Game, chosen.Game))
			assert.Zero(t, chosen.Unchosen())
			back, err := chosen.Choose("other", "again")
			require.NoError(t, err)
			assert.Equal(t, theirs.Game.Log, back.Game.Log, "the one not chosen can be brought back")
		})
	}
}

func TestAPhoneThatHeardNoReplyPlaysOn(t *testing.T) {
	base := played(t, begin(battle.Highlights))
	r, _ := send(t, base, base.Game, "b", 0, taps{point("b")})
	r, _ = send(t, r, base.Game, "a", 0, taps{fire("walker", "scouts", 2)})
	r, _ = send(t, r, r.Game, "b", 0, taps{point("b")})
	r, out := send(t, r, base.Game, "a", 1, taps{fire("walker", "scouts", 2), undo, point("a")})
	assert.False(t, out.SetAside)
	assert.ElementsMatch(t, played(t, begin(battle.Highlights), point("b"), point("b"), point("a")).Game.Log.Events, r.Game.Log.Events)

	r, _ = send(t, base, base.Game, "b", 0, taps{fire("walker", "scouts", 1)})
	r, _ = send(t, r, base.Game, "a", 0, taps{fire("walker", "scouts", 2)})
	r, _ = send(t, r, base.Game, "a", 1, taps{fire("walker", "scouts", 2), point("a")})
	require.Len(t, r.Versions, 1)
	assert.Len(t, r.Versions[0].Log.Events, 2, "its version grows")
	assert.Len(t, r.Game.Log.Events, 1)
}

func TestWhatTheRulesRefuseIsKeptApart(t *testing.T) {
	base := played(t, begin(battle.Full), initiative(1))
	outOfRange := fire("walker", "scouts", 2)
	outOfRange.Event.Distance = new(20.0)
	r, out := send(t, base, base.Game, "a", 0, taps{activate("walker"), outOfRange, activate("nobody"), point("a")})
	assert.Len(t, r.Game.Log.Events, 2, "what came before it is taken")
	require.Equal(t, 1, r.Unchosen())
	assert.Len(t, r.Versions[0].Log.Events, 4)
	require.Len(t, out.Refused, 1)
	assert.Contains(t, out.Refused[0].Message, "nobody")
}

func TestTapsThatComeAfterTheEndAreKeptApart(t *testing.T) {
	base := played(t, begin(battle.Highlights))
	final := base
	final.Game.Final = true
	r, out := send(t, final, base.Game, "a", 0, taps{point("a")})
	assert.True(t, out.SetAside)
	assert.Empty(t, r.Game.Log.Events)
	assert.Len(t, r.Versions[0].Log.Events, 1)
	_, err := r.Choose(r.Versions[0].ID, "other")
	assert.ErrorIs(t, err, play.ErrFinal)
}

func TestTapsOnAGameThatNeverWasAreNotTaken(t *testing.T) {
	r, other := played(t, begin(battle.Highlights), point("a")), played(t, begin(battle.Highlights), point("b"))
	for _, b := range []play.Batch{{Revision: 3}, {Revision: -1}, {Revision: 1}, {Revision: 2, Mark: other.Game.Mark()}} {
		b.Taps = taps{undo}
		_, _, err := r.Take(b)
		assert.ErrorIs(t, err, play.ErrUnknownRevision, "revision %d", b.Revision)
	}
}

func TestEveryRevisionOfSeededGamesCanBeWoundBackTo(t *testing.T) {
	choices := taps{
		point("a"), point("b"), undo, undo, {Redo: true}, {Discard: true}, begin(battle.Highlights), begin(battle.Highlights),
		fire("walker", "scouts", 1), fire("jeep", "guards", 1), fire("jeep", "guards", 0), {Wounds: map[string]int{"captain": 1}},
	}
	for seed := range uint64(20) {
		random, r := rand.New(rand.NewPCG(seed, 0)), unstarted()
		seen := []play.Game{r.Game}
		for i := range 30 {
			on := seen[max(len(seen)-1-random.IntN(3), 0)]
			before := r
			var out play.Outcome
			r, out = send(t, r, on, fmt.Sprint("phone", i), 0, taps{choices[random.IntN(len(choices))], choices[random.IntN(len(choices))]})
			if seen = append(seen, r.Game); out.SetAside {
				require.Len(t, r.Versions, len(before.Versions)+1)
				require.True(t, play.Same(out.Mine, r.Versions[len(before.Versions)].Of(r.Game)))
			}
		}
		for _, game := range seen {
			again, known := r.Past.Rewind(r.Game, game.Revision)
			require.True(t, known)
			require.True(t, play.Same(game, again), "seed %d, revision %d", seed, game.Revision)
			require.Len(t, again.Undone, len(game.Undone))
		}
	}
}
