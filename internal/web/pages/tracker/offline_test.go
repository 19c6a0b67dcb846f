package tracker_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/server"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/web/board/boardtest"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

var handset = browser.Screen{Width: 390, Height: 844, Mobile: true}

// roamer is a phone whose connection can be cut, and whose tab can be closed.
type roamer struct {
	phone
	device   *browser.Page
	closeTab func()
	// cut fails every request. older makes pages name the core of an earlier release.
	cut, older atomic.Bool
}

// roam gives a phone a server of its own on a database, at an address that is either secure or plain.
func roam(t *testing.T, chromium *browser.Browser, db *database.DB, secure bool, token string) *roamer {
	t.Helper()
	address, err := links.Parse(map[bool]string{true: shop.BaseURL, false: browser.Plain("http://127.0.0.1")}[secure])
	require.NoError(t, err)
	quiet := slog.New(slog.DiscardHandler)
	r, handler := &roamer{}, server.Handler(app.New(db, address, quiet), quiet)
	replica := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		switch {
		case r.cut.Load():
			panic(http.ErrAbortHandler)
		case r.older.Load() && strings.HasSuffix(request.URL.Path, "/tracker"):
			reply := httptest.NewRecorder()
			request.Header.Del("Accept-Encoding")
			handler.ServeHTTP(reply, request)
			maps.Copy(w.Header(), reply.Header())
			w.Header().Del("Content-Length")
			w.WriteHeader(reply.Code)
			_, _ = w.Write(bytes.ReplaceAll(reply.Body.Bytes(), []byte("board.wasm?v="), []byte("board.wasm?v=older")))
		default:
			handler.ServeHTTP(w, request)
		}
	}))
	t.Cleanup(replica.Close)
	base := replica.URL
	if !secure {
		base = browser.Plain(base)
	}
	r.t, r.device = t, chromium.NewPage(base, handset)
	r.device.ExpectOutages()
	r.Page, r.closeTab = r.device.NewTab(handset)
	if token != "" {
		r.Visit("/p/" + token)
	}
	return r
}

func (r *roamer) reopen() {
	r.closeTab()
	r.Page, r.closeTab = r.device.NewTab(handset)
}

func (r *roamer) is(condition string) bool {
	r.t.Helper()
	return browser.Run(r.Page, chromedp.Evaluate[bool]("(async () => Boolean("+condition+"))()", chromedp.EvalAwaitPromise))
}

// kept waits until the phone can open a page with no connection.
func (r *roamer) kept(path string) {
	r.t.Helper()
	r.Await(fmt.Sprintf("await caches.match(%q, {ignoreVary: true}) && await caches.match('/play?ruleset=dust-1947', {ignoreVary: true})", path))
}

func (r *roamer) picture(name string) {
	r.t.Helper()
	assert.False(r.t, r.Overflows(), "%s is wider than the screen", name)
	for scheme, medium := range map[string]browser.Medium{"light": browser.Light, "dark": browser.Dark} {
		if browser.KeepsScreenshots() {
			r.Use(medium)
			r.Screenshot("offline-" + name + "-" + scheme)
		}
	}
}

func smallGame(t *testing.T) *table {
	t.Helper()
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-tactics")
	at.start(battle.Highlights, 1)
	return at
}

func TestAWholeGameIsPlayedOfflineAcrossAClosedTab(t *testing.T) {
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-warfare")
	at.startWith(boardtest.BattleArmies, 3, tracker.TrackingInput{Coverage: battle.Full})
	played := boardtest.Battle(t, at.core(), true, boardtest.WholeGame)
	presses := played.Presses[1:]
	// A new tab has nothing half entered, so this one is closed just after a tap.
	half := len(presses) / 2
	for presses[half-1].Reply.State != "dice=phone" {
		half++
	}
	ada := roam(t, browser.Start(t), at.DB, true, at.first.Token)
	ada.open(at.path)
	ada.kept(at.path)

	ada.cut.Store(true)
	ada.replay(presses[:half])
	ada.Expect("No connection. Your taps are kept")
	ada.reopen()
	ada.Visit("/")
	ada.Expect("with taps that are not sent yet")
	ada.picture("home")
	ada.open(at.path + "?dice=phone")
	ada.replay(presses[half:])
	ada.taps("Menu", "Send the result")
	ada.Expect("The result is kept, and is sent")
	ada.picture("result")
	require.Empty(t, at.game().Log.Events)

	ada.reopen()
	ada.cut.Store(false)
	ada.Visit("/me")
	ada.Await(`!Object.keys(localStorage).some((key) => key.includes("outbox"))`)
	match := at.Match(at.match.ID)
	require.Equal(t, matches.Reported, match.Status)
	assert.Equal(t, battle.Verified, match.Reports[0].Verification.Verdict)
	assert.JSONEq(t, asJSON(t, played.Position().Log.Events), asJSON(t, match.Reports[0].Log.Events))
}

func TestOnPlainHTTPAGameStartsOfflineAndLosesNothing(t *testing.T) {
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-warfare")
	_, err := at.Cards.AddSamples(t.Context(), at.Staff, at.Store.ID, cards.SamplesInput{Ruleset: at.ruleset})
	require.NoError(t, err)
	ada := roam(t, browser.Start(t), at.DB, false, at.ada.Token)
	ada.older.Store(true)
	ada.open(at.path)
	require.False(t, ada.is("navigator.serviceWorker"))

	ada.cut.Store(true)
	ada.In("Ada's army").Fill("Tin Rifles", "1")
	ada.Click("Start the game")
	ada.Expect("Pick at least one unit for Bo")
	ada.Click("Close")
	ada.In("Bo's army").Fill("Cardboard Guards", "2")
	ada.Click("Start the game")
	ada.In("Ada").Click("+1")
	ada.Expect("No connection. Your taps are kept")

	// The server comes back upgraded. The page sends its taps, and then changes to the new core.
	ada.older.Store(false)
	ada.cut.Store(false)
	ada.Expect("1 Mission")
	require.Eventually(t, func() bool { return at.game() != nil }, time.Minute, 50*time.Millisecond)
	ada.Await(`document.querySelector("[data-core=loaded]:not([data-module*=older])")`)
	ada.cut.Store(true)
	ada.In("Ada").Click("+1")
	ada.Expect("2 Mission")

	ada.reopen()
	ada.cut.Store(false)
	ada.Visit("/matches/" + at.match.ID)
	require.Eventually(t, func() bool { return at.game().Points[at.ada.ID] == 2 }, time.Minute, 50*time.Millisecond)
	assert.Len(t, at.game().Log.Sides[0].Units, map[bool]int{true: 1, false: 2}[at.first.ID == at.ada.ID])
}

func TestTwoPhonesDivergeAndReconcileThroughTwoReplicas(t *testing.T) {
	testkit.EachMigratedDatabase(t, func(t *testing.T, address string) {
		at, chromium := newTable(t, shop.New(t, address), "dust-tactics"), browser.Start(t)
		at.start(battle.Highlights, 1)
		replica := testkit.Open(t, address, at.Clock)
		ada, bo := roam(t, chromium, at.DB, false, at.ada.Token), roam(t, chromium, replica, false, at.bo.Token)
		ada.open(at.path)
		bo.open(at.path)
		apart := func(cut bool) {
			ada.cut.Store(cut)
			bo.cut.Store(cut)
		}

		apart(true)
		ada.taps("Rangers", "Hard", "Raiders", "3", "1", "1", "0")
		bo.In("Bo").Click("+1")
		apart(false)
		ada.Expect("1 Mission")
		bo.Expect("3/6")
		assert.Len(t, at.game().Log.Events, 2)

		// Each now says that something else happened to the same unit.
		apart(true)
		for player, change := range map[*roamer]string{ada: "Heal a wound", bo: "Wound it"} {
			player.taps("Menu", "Change a unit")
			player.Fill("Unit", "Raiders")
			player.taps(change, "Back to the game")
		}
		bo.Expect("2/6")
		ada.cut.Store(false)
		require.Eventually(t, func() bool { return len(at.game().Log.Events) == 3 }, time.Minute, 50*time.Millisecond)
		bo.cut.Store(false)
		ada.Expect("There are two versions of this game")
		bo.Expect("There are two versions of this game")
		bo.picture("clash")
		bo.Click("Compare the versions")
		bo.Expect("From Bo's phone")
		bo.picture("versions")
		bo.Click("Play on with this one")
		ada.taps("Close")
		ada.Expect("2/6")
		assert.Equal(t, 1, *at.game().Log.Events[2].Damage)

		ada.taps("Menu", "Other versions of this game", "Play on with this one")
		bo.Expect("4/6")
	})
}

func TestAPhoneForgetsItsPagesWithItsPlayer(t *testing.T) {
	at := smallGame(t)
	ada := roam(t, browser.Start(t), at.DB, true, at.ada.Token)
	ada.open(at.path)
	ada.kept(at.path)
	at.Tap(at.match, tracker.TapInput{Event: &battle.Event{Type: battle.EventScore, Side: at.bo.ID, Points: new(7)}})
	ada.Visit(at.path)
	assert.True(t, ada.is(`JSON.parse(document.getElementById("table").textContent).table.game.revision === 2`), "with a connection, the page is the server's")

	ada.Visit("/me")
	ada.taps("Not your phone?", "Forget Ada", "Forget")
	ada.kept("/play")
	ada.cut.Store(true)
	ada.Visit(at.path)
	ada.Expect("That page needs a connection")
	assert.NotContains(t, ada.Text("body"), "Ada")
	assert.False(t, ada.is(`JSON.stringify(localStorage).includes("Rangers")`))
}

func TestADamagedOrStaleGameNeverOverwritesTheServers(t *testing.T) {
	at := smallGame(t)
	ada := roam(t, browser.Start(t), at.DB, false, at.ada.Token)
	ada.open(at.path)
	ada.In("Ada").Click("+1")
	require.Eventually(t, func() bool { return at.game().Points[at.ada.ID] == 1 }, time.Minute, 50*time.Millisecond)
	ada.Await(`!Object.keys(localStorage).some((key) => key.includes("outbox"))`)

	// The server's game becomes another with the same revision, as after a restore.
	ada.cut.Store(true)
	ada.In("Ada").Click("+1")
	require.NoError(t, at.DB.Write(t.Context(), func(tx *database.Tx) error {
		return tx.Exec("UPDATE tracked_games SET log = REPLACE(log, ?, ?)", `"side":"`+at.ada.ID, `"side":"`+at.bo.ID).Error
	}))
	ada.cut.Store(false)
	ada.Expect("a game that the server does not have")
	assert.Equal(t, map[string]int{at.ada.ID: 0, at.bo.ID: 1}, at.game().Points)
	ada.Click("See the kept games")
	ada.loaded()
	ada.In("Download its log").Click("Open")
	ada.Expect("2 Mission")

	require.True(t, ada.is(fmt.Sprintf(`!localStorage.setItem("muster outbox %s", '{"format":1,"value":{"taps":[{"undo":tr')`, at.path)))
	ada.open(at.path)
	ada.Expect("cannot be read. Nothing of it was sent")
	ada.Click("Close")
	ada.In("Bo").Click("+1")
	require.Eventually(t, func() bool { return at.game().Points[at.bo.ID] == 2 }, time.Minute, 50*time.Millisecond)
}

func TestFullOrRefusedStorageIsSaidBeforeAGameStarts(t *testing.T) {
	at, chromium := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-warfare"), browser.Start(t)
	_, err := at.Cards.AddSamples(t.Context(), at.Staff, at.Store.ID, cards.SamplesInput{Ruleset: at.ruleset})
	require.NoError(t, err)
	full := roam(t, chromium, at.DB, false, at.ada.Token)
	full.is(`(() => { try { for (let i = 0; ; i++) localStorage.setItem("filler" + i, "x".repeat(50000)); } catch {} })()`)
	for _, path := range []string{"/play", at.path} {
		full.open(path)
		full.Expect("This browser's storage is full")
	}
	full.picture("full")

	refused := roam(t, chromium, at.DB, false, at.bo.Token)
	refused.BeforeEachPage(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError"); }})`)
	refused.open(at.path)
	refused.Expect("This browser refuses storage")
	refused.In("Ada's army").Fill("Tin Rifles", "1")
	refused.In("Bo's army").Fill("Cardboard Guards", "1")
	refused.Click("Start the game")
	refused.In("Bo").Click("+1")
	require.Eventually(t, func() bool { return at.game() != nil && at.game().Points[at.bo.ID] == 1 }, time.Minute, 50*time.Millisecond)
}
