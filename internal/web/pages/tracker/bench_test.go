//go:build unix

package tracker_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// nextMiss is a game's next event if every roll fails, so that all units stay there to be offered.
func nextMiss(b *testing.B, log battle.Log) battle.Event {
	b.Helper()
	next, err := rules.Next(&log)
	require.NoError(b, err)
	for _, choice := range next.Attacks {
		e, target := choice.Event, choice.Targets[0]
		if e.Continues || e.Reaction != nil {
			continue
		}
		w := target.Weapons[0]
		e.Target, e.Distance, e.Damage = target.Target, &w.Near, new(0)
		e.Shots = []battle.Shot{{Weapon: w.Weapon, Count: w.Count, Roll: &battle.Roll{Dice: w.Count * w.DiceEach}}}
		return e
	}
	if len(next.Activations) > 0 {
		return battle.Event{Type: battle.EventActivate, Unit: next.Activations[0].Unit}
	}
	e := battle.Event{Type: battle.EventInitiative, Rolls: map[string]battle.Roll{}}
	for _, side := range next.Initiative {
		e.Rolls[side.Side] = battle.Roll{Dice: side.Dice}
	}
	return e
}

// skipTo stores a game of at least n events, and returns its last, which is an attack.
func (t *table) skipTo(b *testing.B, n int) battle.Event {
	b.Helper()
	log := t.game().Log
	for len(log.Events) < n || log.Events[len(log.Events)-1].Type != battle.EventAttack {
		log.Events = append(log.Events, nextMiss(b, log))
	}
	stored, err := json.Marshal(log)
	require.NoError(b, err)
	require.NoError(b, t.DB.Write(b.Context(), func(tx *database.Tx) error { return tx.Exec("UPDATE tracked_games SET log = ?", string(stored)).Error }))
	require.Empty(b, t.game().Verification.Findings)
	return log.Events[len(log.Events)-1]
}

// cpuTime is what the process has used on all threads. Other work on the machine disturbs it less than the clock.
func cpuTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkTapAtEvent500 is the server's part: judging and storing a whole attack that a phone has sent.
func BenchmarkTapAtEvent500(b *testing.B) {
	for _, coverage := range []battle.Coverage{battle.Full, battle.Highlights} {
		b.Run("sqlite/"+string(coverage), func(b *testing.B) { tapAtEvent500(b, testkit.SQLite(b), coverage) })
		b.Run("postgres/"+string(coverage), func(b *testing.B) { tapAtEvent500(b, testkit.Postgres(b), coverage) })
	}
}

func tapAtEvent500(b *testing.B, address string, coverage battle.Coverage) {
	b.Helper()
	t := newTable(b, shop.New(b, address), "dust-warfare")
	t.start(coverage, 3)
	t.encoding = "gzip"
	attack := t.skipTo(b, 500)
	attack.Damage = nil
	var (
		used time.Duration
		took []time.Duration
	)
	for b.Loop() {
		b.StopTimer()
		revision := t.Tap(t.match, tracker.TapInput{Undo: true}).Revision
		tap, err := json.Marshal(tracker.SyncInput{Revision: revision, Taps: []tracker.TapInput{{ID: strconv.Itoa(revision), Event: &attack}}})
		require.NoError(b, err)
		used -= cpuTime(b)
		b.StartTimer()
		began := time.Now()
		reply := t.press(control{Address: t.path + "/sync", Fields: url.Values{"scripted": {string(tap)}}})
		took = append(took, time.Since(began))
		used += cpuTime(b)
		require.Equal(b, http.StatusOK, reply.Status)
	}
	b.ReportMetric(used.Seconds()*1000/float64(b.N), "cpu-ms/op")
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(took[0].Seconds()*1000, "quickest-ms")
}

func BenchmarkPollWithNoNews(b *testing.B) {
	t := newTable(b, shop.New(b, testkit.SQLite(b)), "dust-warfare")
	t.start(battle.Full, 3)
	before := cpuTime(b)
	for b.Loop() {
		require.Equal(b, http.StatusNoContent, t.press(control{Address: t.path + "?seen=1-open"}).Status)
	}
	b.ReportMetric((cpuTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
}
