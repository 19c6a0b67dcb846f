package tracker_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// batch is events that a player entered on a game with no connection.
func batch(by shop.Player, on view.Tracker, events ...*battle.Event) tracker.SyncInput {
	in := tracker.SyncInput{Revision: on.Revision, Mark: on.Mark}
	for i, e := range events {
		in.Taps = append(in.Taps, tracker.TapInput{ID: fmt.Sprint(by.ID, on.Revision, "-", i), Event: e})
	}
	return in
}

func (g table) sync(by shop.Player, in tracker.SyncInput) view.TrackerSync {
	g.t.Helper()
	synced, err := g.Tracker.Sync(g.t.Context(), by.Actor, g.match.ID, in)
	require.NoError(g.t, err)
	return synced
}

func TestAnOpponentsScoreLeavesAnAttackStanding(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		start := g.start(battle.Highlights)
		g.play(score(g.second, 1))
		in := batch(g.first, start, volley(2))
		synced := g.sync(g.first, in)
		assert.True(t, synced.Merged)
		assert.Len(t, synced.Tracker.Game.Log.Events, 2)
		assert.Equal(t, synced.Tracker, g.get())

		g.Tap(g.match, tracker.TapInput{Undo: true})
		assert.Len(t, g.sync(g.first, in).Tracker.Game.Log.Events, 1, "a batch that comes again is not taken again")
	})
}

func TestAWholeGameAndItsResultArriveAtOnce(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		in := batch(g.first, g.get(), nil, volley(3))
		in.Taps[0].Start, in.Report = &tracker.TrackingInput{Coverage: battle.Highlights, Picks: g.picks}, &tracker.ReportAfter{}
		for range 2 {
			synced := g.sync(g.first, in)
			assert.Empty(t, synced.Unreported)
			assert.False(t, synced.Merged)
			assert.Equal(t, 1, synced.Tracker.Reports)
			assert.True(t, synced.Tracker.Game.Report.Current)
		}
	})
}

func TestAResultIsNotSentOfAGameThatItsSenderHasNotSeen(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		in := batch(g.first, g.start(battle.Highlights), volley(3))
		in.Report = &tracker.ReportAfter{}
		g.play(score(g.second, 5))
		synced := g.sync(g.first, in)
		assert.Contains(t, synced.Unreported, "no longer as your screen showed it")
		assert.Equal(t, matches.Open, synced.Tracker.Status)
		assert.Len(t, synced.Tracker.Game.Log.Events, 2)
	})
}

func TestThePlayersChooseBetweenVersionsThatClash(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		start := g.start(battle.Highlights)
		g.sync(g.second, batch(g.second, start, volley(1)))
		synced := g.sync(g.first, batch(g.first, start, volley(3)))
		require.True(t, synced.SetAside)
		assert.Equal(t, 1, g.get().Unchosen)
		_, err := g.Tracker.Report(t.Context(), g.second.Actor, g.match.ID, tracker.TrackedReportInput{Revision: g.get().Revision})
		assert.Equal(t, "versions_differ", fault.From(err).Code)

		versions, err := g.Tracker.Versions(t.Context(), g.second.Actor, g.match.ID)
		require.NoError(t, err)
		assert.Equal(t, g.first.ID, versions.SetAside[0].By)
		choice := tracker.ChoiceInput{Revision: versions.Revision, Version: versions.SetAside[0].ID}
		versions, err = g.Tracker.Choose(t.Context(), g.second.Actor, g.match.ID, choice)
		require.NoError(t, err)
		assert.Equal(t, 3, *g.get().Game.Log.Events[0].Damage)
		assert.Equal(t, 1, *versions.SetAside[0].Log.Events[0].Damage)
		_, err = g.Tracker.Choose(t.Context(), g.first.Actor, g.match.ID, choice)
		assert.Equal(t, "stale_tap", fault.From(err).Code, "the other phone's choice does not swap them back")
		g.report()
		assert.Equal(t, matches.Reported, g.get().Status)
	})
}

func TestABadBatchChangesNothing(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		start := g.start(battle.Highlights)
		for want, spoil := range map[string]func(*tracker.SyncInput){
			"does not have":       func(in *tracker.SyncInput) { in.Mark = "of another game" },
			"were made on a game": func(in *tracker.SyncInput) { in.Revision = 40 },
			"taps[1].id":          func(in *tracker.SyncInput) { in.Taps[1].ID = in.Taps[0].ID },
			"taps[1].event":       func(in *tracker.SyncInput) { in.Taps[1].Undo = true },
			"at most 2000":        func(in *tracker.SyncInput) { in.Taps = make([]tracker.TapInput, 2001) },
		} {
			in := batch(g.first, start, volley(1), score(g.first, 1))
			spoil(&in)
			_, err := g.Tracker.Sync(t.Context(), g.first.Actor, g.match.ID, in)
			require.ErrorContains(t, err, want)
			require.Equal(t, start.Revision, g.get().Revision)
		}
	})
}

func TestBatchesThatRaceAreAllTakenOnce(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		start := g.start(battle.Highlights)
		var phones sync.WaitGroup
		for _, by := range []shop.Player{g.first, g.second, g.first, g.second} {
			phones.Go(func() {
				_, err := g.Tracker.Sync(t.Context(), by.Actor, g.match.ID, batch(by, start, score(by, 1), score(by, 2)))
				assert.NoError(t, err)
			})
		}
		phones.Wait()
		assert.Equal(t, map[string]int{g.first.ID: 3, g.second.ID: 3}, g.get().Game.Points)
	})
}
