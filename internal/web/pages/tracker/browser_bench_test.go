//go:build unix

package tracker_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/internal/web/board/boardtest"
	"github.com/muster/muster/rules/battle"
)

// BenchmarkAWholeGameInABrowser counts the taps of 53 attacks in five rounds. It fails on any that needs scrolling.
func BenchmarkAWholeGameInABrowser(b *testing.B) {
	whole := tracker.TrackingInput{Coverage: battle.Full}
	for _, mode := range []struct {
		name  string
		start tracker.TrackingInput
		play  func(testing.TB, board.Table) *boardtest.Phone
	}{
		{"every-roll", whole, func(tb testing.TB, t board.Table) *boardtest.Phone {
			tb.Helper()
			return boardtest.Battle(tb, t, false, boardtest.WholeGame)
		}},
		{"roll-for-me", whole, func(tb testing.TB, t board.Table) *boardtest.Phone {
			tb.Helper()
			return boardtest.Battle(tb, t, true, boardtest.WholeGame)
		}},
		{"wounds-and-score", tracker.TrackingInput{Coverage: battle.Highlights, WoundsOnly: true}, func(tb testing.TB, t board.Table) *boardtest.Phone {
			tb.Helper()
			played := boardtest.Battle(tb, boardtest.Table(tb, "dust-warfare", boardtest.BattleArmies, 3, whole), true, boardtest.WholeGame)
			return boardtest.Wounds(tb, t, new(played.Position().Log))
		}},
	} {
		b.Run(mode.name, func(b *testing.B) {
			chromium, s := browser.Start(b), shop.New(b, testkit.SQLite(b))
			for b.Loop() {
				at := newTable(b, s, "dust-warfare")
				at.startWith(boardtest.BattleArmies, 3, mode.start)
				device, game := newPhone(b, chromium, at, at.first), mode.play(b, at.core())
				device.open(at.path)
				b.ReportMetric(float64(len(device.replay(game.Presses[1:]))), "taps")
				device.taps("Menu", "Send the result")
				device.Expect("The game is reported")
				require.Equal(b, game.Position().Log.Events, at.Match(at.match.ID).Reports[0].Log.Events)
			}
		})
	}
}

// BenchmarkATapAtEvent500InABrowser plays a round with the processor slowed four times and no server
// within reach. It times each tap until its screen is painted.
func BenchmarkATapAtEvent500InABrowser(b *testing.B) {
	for name, rollForMe := range map[string]bool{"every-roll": false, "roll-for-me": true} {
		b.Run(name, func(b *testing.B) {
			chromium, s := browser.Start(b), shop.New(b, testkit.SQLite(b))
			var took []float64
			for b.Loop() {
				at := newTable(b, s, "dust-warfare")
				at.startWith(boardtest.BattleArmies, 3, tracker.TrackingInput{Coverage: battle.Full})
				at.skipTo(b, 500)
				device, game := newPhone(b, chromium, at, at.first), boardtest.Battle(b, at.core(), rollForMe, boardtest.WholeGame[:2])
				device.open(at.path)
				device.captive.Store(true)
				device.SlowDown(4)
				took = append(took, device.replay(game.Presses[1:])...)
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2], "median-ms")
			b.ReportMetric(took[len(took)*95/100], "p95-ms")
			b.ReportMetric(took[len(took)-1], "slowest-ms")
		})
	}
}
