package tracker_test

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/web/assets"
	"github.com/muster/muster/internal/web/board/boardtest"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

func TestAGamePlayedWithoutJavaScriptVerifies(t *testing.T) {
	for i, ruleset := range rules.Rulesets() {
		t.Run(ruleset.ID, func(t *testing.T) {
			t.Parallel()
			at, random := newTable(t, shop.New(t, testkit.SQLite(t)), ruleset.ID), rand.New(rand.NewPCG(1, 0))
			at.start([]battle.Coverage{battle.Full, battle.Highlights}[i%2], 1)
			page := at.press(control{Address: at.path}).Body
			for range 80 {
				pressed := boardtest.AtRandom(boardtest.Controls(t, page), random)
				reply := at.press(pressed)
				require.Equal(t, http.StatusOK, reply.Status, "%+v: %s", pressed, boardtest.Text(t, reply.Body))
				page = reply.Body
			}
			if orders := at.game().Orders; len(orders) > 0 {
				at.Tap(at.match, tracker.TapInput{Order: orders[0]})
			}
			at.walk(t, "Menu", "Send the result")
			match := at.Match(at.match.ID)
			require.Equal(t, matches.Reported, match.Status, "%+v", match.Reports[0].Verification)
			assert.Empty(t, match.Reports[0].Verification.Findings)
		})
	}
}

// walk presses the controls with these labels, and returns the page that it ends on.
func (t *table) walk(tb testing.TB, labels ...string) string {
	tb.Helper()
	page := t.press(control{Address: t.path}).Body
	for _, label := range labels {
		reply := t.press(boardtest.Find(tb, boardtest.Controls(tb, page), label))
		require.Equal(tb, http.StatusOK, reply.Status, label)
		page = reply.Body
	}
	return page
}

func TestWithoutJavaScriptAnAttackOutlastsAScoreAndCountsOnce(t *testing.T) {
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-warfare")
	at.start(battle.Highlights, 1)
	lastRoll := boardtest.Find(t, boardtest.Controls(t, at.walk(t, "Rangers", "Raiders", "0")), "0")
	undo := boardtest.Find(t, boardtest.Controls(t, at.walk(t, "+1")), "Undo")
	assert.Equal(t, http.StatusOK, at.press(lastRoll).Status)
	assert.Equal(t, http.StatusConflict, at.press(lastRoll).Status)
	assert.Equal(t, http.StatusConflict, at.press(undo).Status, "it was meant for the score")
	assert.Len(t, at.game().Log.Events, 2)
}

func TestTheServerJudgesWhatAPhoneSends(t *testing.T) {
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-warfare")
	at.start(battle.Highlights, 1)
	phone := boardtest.NewPhone(t, at.core())
	phone.Tap("Rangers", "Raiders", "0", "0")
	tap := phone.Last().Reply.Taps[0]
	tap.ID, tap.Event.Damage = "forged", new(5)
	text, err := json.Marshal(tracker.SyncInput{Revision: tap.Revision, Taps: []tracker.TapInput{tap}})
	require.NoError(t, err)
	assert.Contains(t, at.press(control{Address: at.path + "/sync", Fields: url.Values{"scripted": {string(text)}}}).Body, `"unchosen":1`)
	assert.Empty(t, at.game().Log.Events)
}

func TestOnlyTheTrackerLoadsTheModule(t *testing.T) {
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-warfare")
	for path, want := range map[string]bool{at.path: true, "/matches/" + at.match.ID: false} {
		reply := at.press(control{Address: path})
		assert.Equal(t, want, strings.Contains(reply.Body, "board.wasm"), path)
		assert.Equal(t, want, strings.Contains(reply.Header.Get("Content-Security-Policy"), "wasm-unsafe-eval"), path)
	}
	assert.True(t, strings.HasPrefix(at.press(control{Address: assets.URL("board.wasm")}).Body, "\x00asm"))
}
