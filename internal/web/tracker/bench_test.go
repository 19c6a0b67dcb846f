package tracker_test

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/tracker"
	"github.com/muster/muster/rules/battle"
)

// playTo plays until the game's latest event is an attack, and at least the nth. Every
// roll fails, so that all units are still there to be offered.
func (t *table) playTo(n int) *battle.Event {
	random := rand.New(rand.NewPCG(1, 0))
	for page := t.press(control{address: t.path}).Body; ; {
		controls := slices.DeleteFunc(t.offered(page, random), func(c control) bool {
			return c.label == "Undo" || c.fields.Has("successes") && c.label != "0"
		})
		pressed := pick(controls, random)
		if page = t.press(pressed).Body; !pressed.fields.Has("successes") {
			continue
		}
		if events := t.game().Log.Events; len(events) >= n && events[len(events)-1].Damage != nil {
			return &events[len(events)-1]
		}
	}
}

// BenchmarkTapAtEvent500 posts a whole attack as the page's script does, and reads the page that answers it.
func BenchmarkTapAtEvent500(b *testing.B) {
	for _, coverage := range []battle.Coverage{battle.Full, battle.Highlights} {
		b.Run(string(coverage), func(b *testing.B) {
			t := newTable(b, shop.New(b, testkit.SQLite(b)), "dust-warfare")
			t.start(coverage, 3)
			attack := t.playTo(500)
			attack.Damage = nil
			event, err := json.Marshal(attack)
			require.NoError(b, err)
			for b.Loop() {
				b.StopTimer()
				revision := t.Tap(t.match, tracker.TapInput{Undo: true}).Revision
				tap := url.Values{"scripted": {"on"}, "revision": {strconv.Itoa(revision)}, "event": {string(event)}}
				b.StartTimer()
				reply := t.press(control{address: t.path, fields: tap})
				require.Equal(b, http.StatusOK, reply.Status)
				b.ReportMetric(float64(len(reply.Body))/1024, "KB/page")
			}
		})
	}
}

func BenchmarkPollWithNoNews(b *testing.B) {
	t := newTable(b, shop.New(b, testkit.SQLite(b)), "dust-warfare")
	t.start(battle.Full, 3)
	for b.Loop() {
		require.Equal(b, http.StatusNoContent, t.press(control{address: t.path + "?seen=1-open"}).Status)
	}
}
