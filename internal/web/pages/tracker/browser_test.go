package tracker_test

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/server"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/web/board/boardtest"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// wifi is one phone's way to a server of its own.
type wifi struct {
	// modules counts the requests for the module.
	modules atomic.Int32
	// losesReplies lets a tap arrive and cuts off the answer. deaf never has news for a poll.
	losesReplies, deaf atomic.Bool
	// captive answers everything with a page of its own.
	captive atomic.Bool
}

type phone struct {
	*browser.Page
	*wifi
	t testing.TB
}

func newPhone(tb testing.TB, chromium *browser.Browser, at *table, player shop.Player) phone {
	tb.Helper()
	network, handler := &wifi{}, server.Handler(at.App, slog.New(slog.DiscardHandler))
	replica := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		polls := r.URL.Query().Has("seen")
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			network.modules.Add(1)
		}
		switch {
		case polls && network.deaf.Load():
			w.Header().Set("X-Request-Id", "deaf")
			w.WriteHeader(http.StatusNoContent)
		// A browser logs an error if its service worker is not a script.
		case network.captive.Load() && r.URL.Path != "/service-worker.js":
			_, _ = io.WriteString(w, "<main>Accept our terms to use the Wi-Fi</main>")
		case r.Method == http.MethodPost && network.losesReplies.Load():
			handler.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		default:
			handler.ServeHTTP(w, r)
		}
	}))
	tb.Cleanup(replica.Close)
	p := phone{Page: chromium.NewPage(replica.URL, browser.Screen{Width: 390, Height: 844, Mobile: true}), wifi: network, t: tb}
	p.Visit("/p/" + player.Token)
	return p
}

// look checks that the page fits the screen, and keeps a picture of it in light and dark where that is asked for.
func (p phone) look(name string) {
	p.t.Helper()
	assert.False(p.t, p.Overflows(), "%s is wider than the screen", name)
	assert.False(p.t, p.scrolls(), "%s is longer than the screen", name)
	for scheme, medium := range map[string]browser.Medium{"light": browser.Light, "dark": browser.Dark} {
		if browser.KeepsScreenshots() {
			p.Use(medium)
			p.Screenshot("tracker-" + name + "-" + scheme)
		}
	}
}

// scrolls reports whether any of the board is out of sight.
func (p phone) scrolls() bool {
	p.t.Helper()
	return browser.Run(p.Page, chromedp.Evaluate[bool](`[...document.querySelectorAll("html:has(.board), .board, .board .panel")].some(e => e.scrollHeight > e.clientHeight)`))
}

// loaded waits until the module answers.
func (p phone) loaded() {
	p.t.Helper()
	require.Eventually(p.t, func() bool { return len(p.Texts("[data-core=loaded]")) > 0 }, time.Minute, 20*time.Millisecond)
}

func (p phone) open(path string) {
	p.t.Helper()
	p.Visit(path)
	p.loaded()
}

func (p phone) taps(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.Click(label)
	}
}

func TestTwoPhonesTrackAGameToAConfirmedReport(t *testing.T) {
	chromium := browser.Start(t)
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-warfare")
	_, err := at.Cards.AddSamples(t.Context(), at.Staff, at.Store.ID, cards.SamplesInput{Ruleset: at.ruleset})
	require.NoError(t, err)
	ada, bo := newPhone(t, chromium, at, at.ada), newPhone(t, chromium, at, at.bo)
	ada.Click("Track the game")
	bo.open(at.path)

	ada.Click("Start the game")
	ada.Expect("Pick at least one unit for Bo")
	ada.In("Ada's army").Fill("Tin Rifles", "1")
	ada.In("Ada's army").Fill("Teapot Walker", "1")
	ada.In("Bo's army").Fill("Cardboard Guards", "1")
	ada.look("setup")
	ada.Click("Start the game")
	ada.loaded()

	bo.Click("Begin round 1")
	bo.look("initiative")
	bo.taps(map[bool][]string{true: {"0", "1"}, false: {"1", "0"}}[at.first.ID == at.ada.ID]...)
	ada.Expect("Ada gives an order")
	ada.taps("Tin Rifles", "Activate", "More")
	ada.look("more")
	ada.taps("Move up to 4″", "Tin Rifles", "Soft", "Cardboard Guards", "3", "1", "1")
	ada.Expect("2 damage to Cardboard Guards")
	bo.Expect("3/5 S1")

	browser.Run(bo.Page, chromedp.Evaluate[bool](`document.getElementById("undo").click(), document.getElementById("undo").click(), true`))
	ada.Expect("moved up to 4″")
	ada.Click("Redo")
	bo.Expect("3/5 S1")
	bo.Click("Undo")
	ada.Expect("moved up to 4″")
	ada.taps("Tin Rifles", "Cardboard Guards", "2")
	ada.open(ada.Path())
	ada.taps("Hold Launcher", "0")
	ada.Expect(", 2 damage.")
	ada.Expect("within 16″") // the Carbine's range, and not the held Launcher's

	ada.taps("Teapot Walker", "Hard", "Cardboard Guards", "3", "4", "0")
	ada.Expect("Ada wins, 19–0")
	ada.look("over")
	ada.Click("Send the result")
	bo.Expect("The game is reported")
	bo.look("reported")
	bo.taps("See the result", "Confirm this result")
	bo.Expect("Final, verified")
	ada.Visit(at.path)
	ada.Expect("The match is final")
	assert.Len(t, at.Match(at.match.ID).Reports[0].Log.Events, 6)
	assert.Equal(t, int32(1), ada.modules.Load())
}

func TestPoorWiFiNeitherLosesNorDoublesATap(t *testing.T) {
	chromium := browser.Start(t)
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-tactics")
	at.start(battle.Highlights, 1)
	ada, bo := newPhone(t, chromium, at, at.ada), newPhone(t, chromium, at, at.bo)
	ada.ExpectOutages()
	bo.deaf.Store(true)
	ada.open(at.path)
	bo.open(at.path)

	ada.losesReplies.Store(true)
	ada.In("Ada").Click("+1")
	ada.Expect("No connection. Your taps are kept")
	ada.In("Ada").Click("+1")
	ada.look("offline")
	ada.open(at.path)
	ada.Expect("No connection. Your taps are kept")
	ada.losesReplies.Store(false)
	ada.Expect("2 Mission")
	assert.Equal(t, 2, at.game().Points[at.ada.ID])

	bo.taps("Rangers", "Hard", "Raiders", "3", "1", "1", "0")
	bo.Expect("2 Mission")
	ada.Expect(", 3 damage.")

	ada.taps("Menu", "We played it differently")
	ada.look("menu")
	ada.captive.Store(true)
	ada.In("The last attack did").Click("4")
	ada.Expect("No connection. Your taps are kept")
	ada.Expect("the report says 4")
	ada.captive.Store(false)
	ada.Click("Back to the game")
	ada.look("finding")
	bo.deaf.Store(false)
	bo.Expect("2/6")
}

func TestNineUnitsASideFitOneScreen(t *testing.T) {
	chromium, s := browser.Start(t), shop.New(t, testkit.SQLite(t))
	at := newTable(t, s, "dust-warfare")
	at.startWith(boardtest.BattleArmies, 3, tracker.TrackingInput{Coverage: battle.Full})
	device := newPhone(t, chromium, at, at.first)
	device.open(at.path)
	device.look("deployment")
	device.replay(boardtest.Battle(t, at.core(), true, boardtest.WholeGame[:1]).Presses[1:])
	device.look("round")
	device.taps("Roll for me", "Begin round 2", "1", "2", "Strider 3")
	device.look("aim")
	browser.Run(device.Page, chromedp.Evaluate[bool](`document.querySelector(".target").click(), true`))
	device.look("dice")

	at = newTable(t, s, "dust-tactics-unleashed")
	at.start(battle.Highlights, 3)
	device = newPhone(t, chromium, at, at.first)
	device.open(at.path)
	device.taps("Rangers 2", "Hard", "Raiders", "4")
	device.look("saves")

	at = newTable(t, s, "dust-1947")
	at.startWith(boardtest.Armies(at.ruleset), 3, tracker.TrackingInput{Coverage: battle.Highlights, WoundsOnly: true})
	device = newPhone(t, chromium, at, at.first)
	device.open(at.path)
	device.Click("Rangers 1")
	device.look("wounds")
	device.Click("3")
	device.Expect("Who takes the 3 wounds?")
	device.look("shares")
}

// pressScript presses a button that is in sight without scrolling, with the dice that a seed gives.
// It resolves to the milliseconds until the next screen has been painted.
const pressScript = `(async (name, value, seed) => {
  const button = [...document.querySelectorAll("#tracker button:enabled")].find((b) => b.name === name && b.value === value);
  if (!button) throw new Error("no button has " + value);
  const box = button.getBoundingClientRect();
  if (!button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) throw new Error("out of sight: " + value);
  crypto.getRandomValues = (words) => words.length === 1 ? words.fill(seed) : Crypto.prototype.getRandomValues.call(crypto, words);
  const painted = () => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now());
    channel.port2.postMessage(0);
  }));
  await painted();
  const began = performance.now();
  button.click();
  return (await painted()) - began;
})(%q, %q, %d)`

// replay makes the presses that a session took, none of which may need scrolling, and returns how long each took to be drawn.
func (p phone) replay(presses []boardtest.Press) (milliseconds []float64) {
	p.t.Helper()
	for _, press := range presses {
		script := fmt.Sprintf(pressScript, press.Name, press.Value, press.Request.Seed)
		milliseconds = append(milliseconds, browser.Run(p.Page, chromedp.Evaluate[float64](script, chromedp.EvalAwaitPromise)))
		require.False(p.t, p.scrolls(), "after %+v", press.Control)
	}
	return milliseconds
}

func TestTheModuleAgreesWithTheServer(t *testing.T) {
	at := newTable(t, shop.New(t, testkit.SQLite(t)), "dust-warfare")
	device := newPhone(t, browser.Start(t), at, at.first)
	device.open(at.path)
	for _, ruleset := range rules.Rulesets() {
		for seed, coverage := range []battle.Coverage{battle.Full, battle.Highlights} {
			native := boardtest.NewPhone(t, boardtest.Table(t, ruleset.ID, boardtest.Armies(ruleset.ID), 1, tracker.TrackingInput{Coverage: coverage}))
			random := rand.New(rand.NewPCG(uint64(seed), 7))
			for range 200 {
				native.Press(boardtest.AtRandom(native.Controls(), random), random.Uint64())
			}
			var requests []string
			for _, press := range native.Presses {
				requests = append(requests, asJSON(t, press.Request))
			}
			answers := browser.Run(device.Page, chromedp.Evaluate[[]map[string]string](asJSON(t, requests)+".map((request) => musterBoard(request))"))
			for i, press := range native.Presses {
				require.Equal(t, map[string]string{"html": press.HTML, "reply": asJSON(t, press.Reply)}, answers[i],
					"%s, press %d; if the module is out of date, run go generate ./internal/web/board", ruleset.ID, i)
			}
			assert.JSONEq(t, asJSON(t, native.Table()), browser.Run(device.Page, chromedp.Evaluate[string]("musterBoard().table")))
		}
	}
}

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return string(text)
}
