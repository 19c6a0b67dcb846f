package tracker_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// atHome is a casual game in which red's scouts wipe out blue's sentries with so many dice.
func atHome(ruleset string, dice int) battlelog.Source {
	return battlelog.Source{Log: fmt.Appendf(nil, `{"ruleset": %q, "distances": "limits", "sides": [
		{"id": "blue", "name": "Kitchen <b>table</b>", "units": [{"id": "guard", "name": "sentries 2", "class": "I2", "models": 3, "points": 12}]},
		{"id": "red", "name": "Me", "units": [{"id": "scouts", "class": "I2", "models": 5, "points": 20,
			"weapons": [{"id": "carbine", "count": 5, "range": "16", "vs": {"I2": "1/1"}}]}]}],
		"events": [{"type": "attack", "unit": "scouts", "target": "guard", "distance": 16, "target_before": {"damage": 0}, "damage": 3,
			"shots": [{"weapon": "carbine", "count": 5, "roll": {"dice": %d, "successes": 3}}], "armor_roll": {"dice": 2, "successes": 0}}]}`, ruleset, dice)}
}

func (g table) record(of shop.Player) []view.CasualGame {
	g.t.Helper()
	page, err := g.Tracker.CasualGames(g.t.Context(), of.Actor, view.PageRequest{})
	require.NoError(g.t, err)
	return page.Items
}

func TestACasualGameIsJudgedAgainAndKeptPrivately(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		added, err := g.Tracker.AddCasual(t.Context(), g.first.Actor, tracker.CasualInput{Source: atHome("dust-warfare", 9), Key: "one"})
		require.NoError(t, err)
		assert.Equal(t, battle.Contradicted, added.Verdict)
		added, err = g.Tracker.AddCasual(t.Context(), g.first.Actor, tracker.CasualInput{Source: atHome("dust-warfare", 5), Key: "one"})
		require.NoError(t, err)
		assert.Equal(t, battle.Verified, added.Verdict)
		require.Len(t, g.record(g.first), 1, "the same key replaces it")
		assert.Equal(t, []view.CasualSide{{Side: "blue", Name: "Kitchen <b>table</b>"}, {Side: "red", Name: "Me", Score: 12, Ahead: true}}, g.record(g.first)[0].Sides)

		assert.Empty(t, g.record(g.second))
		_, err = g.Tracker.CasualGame(t.Context(), g.Staff, added.ID)
		assert.Equal(t, "not_found", fault.From(err).Code)
		_, err = g.Tracker.AddCasual(t.Context(), g.first.Actor, tracker.CasualInput{Source: battlelog.Source{LogText: "ruleset dust-warfare\nside alone\n"}})
		require.ErrorContains(t, err, "played by 2 to 4 sides")

		require.NoError(t, shop.Failure(g.People.Erase(t.Context(), g.first.Actor, g.first.Actor.People[0])))
		assert.NotContains(t, g.Dump("casual_games", "receipts"), "Kitchen")
	})
}

func TestARecordIsCapped(t *testing.T) {
	g := newTable(t, shop.New(t, testkit.SQLite(t)))
	add := func(key int) error {
		return shop.Failure(g.Tracker.AddCasual(t.Context(), g.first.Actor, tracker.CasualInput{Source: atHome("dust-warfare", 5), Key: fmt.Sprint(key)}))
	}
	for key := range 200 {
		require.NoError(t, add(key))
	}
	assert.Equal(t, "record_full", fault.From(add(200)).Code)
	assert.NoError(t, add(7), "a game that is there can still be brought up to date")
}

func TestACasualGameIsAttachedUnderTheLeaguesLists(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		for _, pick := range g.picks {
			slot := armies.Slot{Player: pick.Player, Round: 1}
			require.NoError(t, shop.Failure(g.Armies.Register(t.Context(), g.Staff, slot, armies.ListInput{Units: []armies.UnitInput{{Card: pick.Card}}})))
		}
		attach := func(ruleset, red, blue string) (view.Submission, error) {
			return g.Tracker.Attach(t.Context(), g.Staff, g.match.ID, tracker.AttachInput{Source: atHome(ruleset, 5), Seats: map[string]string{"red": red, "blue": blue}})
		}
		for _, player := range []shop.Player{g.first, g.second} {
			require.NoError(t, shop.Failure(g.Armies.Ready(t.Context(), player.Actor, armies.Slot{Player: player.ID, Round: 1})))
		}
		_, err := attach("dust-warfare", g.first.ID, g.first.ID)
		require.ErrorContains(t, err, "to a different player")
		_, err = attach("dust-tactics", g.first.ID, g.second.ID)
		require.ErrorContains(t, err, "the league plays Dust Warfare")

		_, err = attach("dust-warfare", g.second.ID, g.first.ID)
		require.ErrorContains(t, err, "Check who played which side")
		sent, err := attach("dust-warfare", g.first.ID, g.second.ID)
		require.NoError(t, err)
		assert.Equal(t, battle.Verified, sent.Verification.Verdict, sent.Verification)
		assert.Equal(t, new(12), g.get().Match.Seats[0].Score)
	})
}

func TestAnAttachedGameWithdrawsNobodyElsesReport(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		attach := func(sender, winner, loser shop.Player) matches.Status {
			in := tracker.AttachInput{Source: atHome("dust-warfare", 5), Seats: map[string]string{"red": winner.ID, "blue": loser.ID}}
			sent, err := g.Tracker.Attach(t.Context(), sender.Actor, g.match.ID, in)
			require.NoError(t, err)
			return sent.MatchStatus
		}
		assert.Equal(t, matches.Reported, attach(g.first, g.first, g.second))
		assert.Equal(t, matches.Disputed, attach(g.second, g.second, g.first), "each has a game that they won")
		assert.Equal(t, matches.Final, attach(g.second, g.first, g.second), "it replaces its sender's own")
	})
}

func TestTheSharedGameDoesNotWithdrawAnAttachedOne(t *testing.T) {
	eachTable(t, func(t *testing.T, g table) {
		in := tracker.AttachInput{Source: atHome("dust-warfare", 5), Seats: map[string]string{"red": g.second.ID, "blue": g.first.ID}}
		require.NoError(t, shop.Failure(g.Tracker.Attach(t.Context(), g.second.Actor, g.match.ID, in)))
		g.start(battle.Highlights)
		g.play(score(g.first, 1))
		assert.Equal(t, matches.Disputed, g.report().MatchStatus)
	})
}
