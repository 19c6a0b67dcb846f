package board_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/internal/web/board/boardtest"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

var games = flag.Uint64("games", 2, "how many seeded games to play in each ruleset and coverage")

func newPhone(t *testing.T, ruleset string, coverage battle.Coverage) *boardtest.Phone {
	t.Helper()
	return boardtest.NewPhone(t, boardtest.Table(t, ruleset, boardtest.Armies(ruleset), 1, play.TrackingInput{Coverage: coverage}))
}

// verify judges a game as the server will, with no memory.
func verify(t *testing.T, p *boardtest.Phone) battle.Verification {
	t.Helper()
	verification, err := rules.Verify(new(p.Position().Log))
	require.NoError(t, err)
	return verification
}

func TestWhateverIsPressedIsLawfulAndDrawnAlikeByAFreshSession(t *testing.T) {
	for _, ruleset := range rules.Rulesets() {
		for _, coverage := range []battle.Coverage{battle.Full, battle.Highlights} {
			t.Run(fmt.Sprint(ruleset.ID, " ", coverage), func(t *testing.T) {
				t.Parallel()
				for seed := range *games {
					playAtRandom(t, newPhone(t, ruleset.ID, coverage), rand.New(rand.NewPCG(seed, 0)))
				}
			})
		}
	}
}

func playAtRandom(t *testing.T, p *boardtest.Phone, random *rand.Rand) {
	t.Helper()
	for range 250 {
		p.Press(boardtest.AtRandom(p.Controls(), random), random.Uint64())
		reloaded := boardtest.NewPhone(t, p.Table()).Ask(board.Request{State: p.Last().Reply.State})
		require.Equal(t, p.Last().HTML, reloaded.HTML)
	}
	events, verification := p.Position().Log.Events, verify(t, p)
	assert.True(t, slices.ContainsFunc(events, func(e battle.Event) bool { return len(e.Shots) > 0 }), "nobody attacked")
	assert.Empty(t, verification.Findings)
	for _, gap := range verification.Unchecked {
		assert.Equal(t, "hit the dirt", events[*gap.Event].Name, "no source says what that does, and all else is known: %s", gap.Message)
	}
}

func TestAWholeGameTakesFewTaps(t *testing.T) {
	table := func(in play.TrackingInput) board.Table {
		return boardtest.Table(t, "dust-warfare", boardtest.BattleArmies, 3, in)
	}
	thrown := boardtest.Battle(t, table(play.TrackingInput{Coverage: battle.Full}), false, boardtest.WholeGame)
	rolled := boardtest.Battle(t, table(play.TrackingInput{Coverage: battle.Full}), true, boardtest.WholeGame)
	wounds := boardtest.Wounds(t, table(play.TrackingInput{Coverage: battle.Highlights, WoundsOnly: true}), new(thrown.Position().Log))
	for most, p := range map[int]*boardtest.Phone{320: thrown, 180: rolled, 130: wounds} {
		t.Log(len(p.Presses)-1, "taps")
		assert.LessOrEqual(t, len(p.Presses)-1, most)
		guide, err := p.Position().GuideTo("")
		require.NoError(t, err)
		want, err := thrown.Position().GuideTo("")
		require.NoError(t, err)
		assert.Equal(t, thrown.Position().Result(want.Units), p.Position().Result(guide.Units))
	}
	assert.Equal(t, battle.Verified, verify(t, thrown).Verdict)
	assert.Equal(t, battle.Verified, verify(t, rolled).Verdict)
	assert.Equal(t, battle.Plausible, verify(t, wounds).Verdict, "wounds alone verify nothing")
	assert.Equal(t, [3]int{0, 2, 2}, [3]int{thrown.Position().Log.Version, rolled.Position().Log.Version, wounds.Position().Log.Version})
	for i, e := range rolled.Position().Log.Events {
		assert.Equal(t, len(e.Shots) > 0 || len(e.Rolls) > 0 || e.Roll != nil, e.PhoneRolled)
		e.PhoneRolled = false
		assert.Equal(t, thrown.Position().Log.Events[i], e)
	}
}

func TestAnAttackImpliesItsActivationAndIsOneTap(t *testing.T) {
	p := newPhone(t, "dust-warfare", battle.Full)
	p.Tap("Begin round 1", "0", "2", "Rangers", "Activate", "Soft", "Raiders", "4", "Hold Rocket")
	assert.Contains(t, p.Tap("0"), "3 damage to Raiders")
	taps := p.Last().Reply.Taps
	require.Len(t, taps, 1)
	assert.Equal(t, []battle.Event{{Type: battle.EventActivate, Unit: taps[0].Event.Unit}}, taps[0].Implied)
	assert.Equal(t, 4.0, *taps[0].Event.Distance)

	before := p.Position().Log
	assert.Contains(t, p.Tap("Undo", "Undo"), "Round 1: orders")
	p.Tap("Redo", "Redo")
	assert.Equal(t, before, p.Position().Log)
	p.Tap("Undo", "+1")
	assert.False(t, slices.ContainsFunc(p.Controls(), func(c boardtest.Control) bool { return c.ID == "redo" }))
}

func TestUndoStepsBackThroughAHalfEnteredAttack(t *testing.T) {
	p := newPhone(t, "dust-warfare", battle.Highlights)
	p.Tap("+1")
	first := p.Tap("Rangers", "Raiders")
	assert.Equal(t, first, p.Tap("2", "Undo"))
	assert.Contains(t, p.Tap("Undo", "Undo"), "Bo scored 1")
}

func TestAHalfEnteredAttackOutlastsAllButItsOwnEntry(t *testing.T) {
	mine, theirs := newPhone(t, "dust-tactics", battle.Highlights), newPhone(t, "dust-tactics", battle.Highlights)
	hear := func() *boardtest.Press {
		return mine.Ask(board.Request{Table: new(theirs.Table()), State: mine.Last().Reply.State})
	}
	mine.Tap("Rangers", "Raiders", "2")
	half := mine.Last().Reply.State
	theirs.Tap("+1", "Roll for me", "Crawler", "Strider")
	assert.Equal(t, half, hear().Reply.State)

	theirs.Tap("Rangers", "Raiders")
	assert.Contains(t, hear().HTML, "no longer fits")
	assert.Empty(t, mine.Last().Reply.State)
}

func TestAScoreLeavesTheChanceToStrikeBack(t *testing.T) {
	p := newPhone(t, "dust-tactics", battle.Highlights)
	p.Tap("Roll for me", "Brutes", "≤ 1", "Raiders", "Raiders", "+1")
	assert.Contains(t, p.Tap("Brutes"), "in return")
}

func TestUnsentTapsArePlayedOnAGameThatHasMovedOn(t *testing.T) {
	mine, theirs := newPhone(t, "dust-tactics", battle.Highlights), newPhone(t, "dust-tactics", battle.Highlights)
	mine.Tap("Roll for me", "Rangers", "Raiders")
	theirs.Tap("+1")
	undo := play.TapInput{Undo: true, Revision: mine.Last().Reply.Taps[0].Revision}
	reply := mine.Ask(board.Request{Table: new(theirs.Table()), Taps: append([]play.TapInput{undo}, mine.Last().Reply.Taps...)}).Reply
	assert.Len(t, reply.Refused, 1, "an undo must not take back the other phone's event")
	assert.Len(t, reply.Taps, 1)
	assert.Len(t, mine.Position().Log.Events, 2)
}

func TestAReactionStaysOnOfferWhenTheOtherPhoneTaps(t *testing.T) {
	p := newPhone(t, "dust-warfare", battle.Full)
	p.Tap("Begin round 1", "0", "2", "Rangers", "Activate", "Enemy reacts")
	score := play.TapInput{Event: &battle.Event{Type: battle.EventScore, Side: "bo", Points: new(1)}}
	assert.Contains(t, p.Ask(board.Request{Taps: []play.TapInput{score}, State: p.Last().Reply.State}).HTML, "Tap the unit that reacts")
	assert.Contains(t, p.Tap("Raiders", "Rangers", "0", "0"), "as a reaction")
	assert.Equal(t, battle.Verified, verify(t, p).Verdict)
}

func TestUnleashedTakesBothSavesInOneTap(t *testing.T) {
	p := newPhone(t, "dust-tactics-unleashed", battle.Highlights)
	assert.Contains(t, p.Tap("Rangers", "Hard", "Raiders", "4"), "Armour 2")
	p.Press(p.Controls()[slices.IndexFunc(p.Controls(), func(c boardtest.Control) bool { return strings.HasSuffix(c.Value, "roll=2.4&roll=1.4") })], 0)
	assert.Contains(t, p.Tap("0"), "3 damage to Raiders")
}

const specialists = `
side north
unit Lancers I2 x3 points 10 move 2 march 4 skills charge
  weapon Lance x3 range C I1-I2 1/1 traits radiation
  weapon Dart range 4 I1-I2 1/1 ammo 3 traits volley
unit Marshal I2 health 3 points 8 move 2 march 4 hero joined Lancers skills officer, charge
side south
unit Warden I2 health 2 points 9 move 2 march 4 hero skills assault_shield, cheat_death
  weapon Pistol range 2 I1-I2 1/1
`

func newSpecialists(t *testing.T) *boardtest.Phone {
	t.Helper()
	p := boardtest.NewPhone(t, boardtest.Table(t, "dust-1947", specialists, 1, play.TrackingInput{Coverage: battle.Full}))
	p.Tap("Begin round 1", "1", "0", "Ada", "Lancers")
	return p
}

func TestAChargeAsksForTheRarerRolls(t *testing.T) {
	p := newSpecialists(t)
	assert.Contains(t, p.Tap("More", "March up to 4 squares", "Lancers", "Warden", "3", "1"), "to re-roll its saves")
	assert.Contains(t, p.Tap("0"), "3 dice for its shields")
	assert.Contains(t, p.Tap("1"), "to cheat death")
	assert.Contains(t, p.Tap("1"), "1 damage to Warden")
	assert.Equal(t, battle.Verified, verify(t, p).Verdict)
}

func TestAVolleyIsRearmedAndAHeroLeaves(t *testing.T) {
	p := newSpecialists(t)
	assert.Contains(t, p.Tap("Use volley", "Warden", "0", "Lancers"), "Dart: 0 left")
	assert.Contains(t, p.Tap("More", "Rearm", "Lancers"), "Dart: 3 left")
	assert.Contains(t, p.Tap("Marshal leaves"), "Marshal left Lancers")
	assert.Equal(t, battle.Verified, verify(t, p).Verdict)
}

func TestAStateFromAnyAddressIsDrawn(t *testing.T) {
	p := newPhone(t, "dust-warfare", battle.Highlights)
	for _, state := range []string{
		"%zz", "unit=nobody", "unit=sergeant", "view=round", "view=other", "unit=rangers&way=order", "unit=rangers&target=nobody", "unit=rangers&skill=none",
		"unit=rangers&target=raiders&roll=99.8&roll=-1.x", "unit=rangers&target=raiders&hold=99.carbine&hold=9.rocket", "unit=rangers&cover=fog&range=x",
	} {
		assert.Empty(t, p.Ask(board.Request{State: state}).Reply.Taps, state)
	}
}

// What the module imports decides its size, and whose changes make it out of date.
func TestTheModuleHoldsOnlyTheRulesAndTheScreen(t *testing.T) {
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".").Output()
	require.NoError(t, err)
	for path := range strings.FieldsSeq(string(listed)) {
		assert.Regexp(t, `^(github.com/a-h/templ|golang.org/x/text)\b|/muster/(rules\b|internal/(battlelog/play|fault|files/plaintext|web/board|web/logtext)$)`, path)
	}
}
