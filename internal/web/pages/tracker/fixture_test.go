package tracker_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/internal/web/board/boardtest"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// table is a match between Ada and Bo.
type table struct {
	*shop.Shop
	tb      testing.TB
	server  *wire.Server
	ruleset string
	match   view.Match
	ada, bo shop.Player
	// first is whichever of them has the first seat, whose page lists the same units in every run.
	first shop.Player
	path  string
	// encoding is what press accepts.
	encoding string
}

func newTable(tb testing.TB, s *shop.Shop, ruleset string) *table {
	tb.Helper()
	l := s.League(0, leagues.SettingsInput{Ruleset: &ruleset})
	t := &table{Shop: s, tb: tb, server: wire.New(tb, s.App), ruleset: ruleset}
	t.ada, t.bo = l.Add(players.PlayerInput{Name: "Ada", Faction: "Allies"}), l.Add(players.PlayerInput{Name: "Bo", Faction: "Axis"})
	t.match = l.Pair().Matches[0]
	t.first, _ = l.Seated(t.match)
	t.path = "/matches/" + t.match.ID + "/tracker"
	return t
}

// start begins the game with so many of each squad and vehicle of two small armies.
func (t *table) start(coverage battle.Coverage, copies int) {
	t.tb.Helper()
	t.startWith(boardtest.Armies(t.ruleset), copies, tracker.TrackingInput{Coverage: coverage})
}

func (t *table) startWith(armies string, copies int, in tracker.TrackingInput) {
	t.tb.Helper()
	picks := t.Stock(t.ruleset, armies, t.match)
	for i := range picks {
		if picks[i].Joins == "" {
			picks[i].Count = copies
		}
	}
	in.Picks = picks
	t.Tap(t.match, tracker.TapInput{Start: &in})
}

func (t *table) game() *view.TrackedGame {
	t.tb.Helper()
	shown, err := t.Tracker.Get(t.tb.Context(), t.Staff, t.match.ID)
	require.NoError(t.tb, err)
	return shown.Game
}

type control = boardtest.Control

// press is what the first player's browser sends for a control, and what comes back.
func (t *table) press(c control) wire.Reply {
	t.tb.Helper()
	request := wire.Request{Method: http.MethodGet, Path: c.Address, Header: http.Header{"Cookie": {"muster_player_" + t.Store.ID + "=" + t.first.Token}}}
	request.Header.Set("Accept-Encoding", t.encoding)
	if c.Fields != nil {
		request.Method, request.Body = http.MethodPost, c.Fields.Encode()
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	reply := t.server.Send(t.tb, request)
	if reply.Status == http.StatusSeeOther {
		return t.press(control{Address: reply.Header.Get("Location")})
	}
	return reply
}

// core is the game as the page hands it to the module.
func (t *table) core() board.Table {
	t.tb.Helper()
	_, text, found := strings.Cut(t.press(control{Address: t.path}).Body, `<script id="table" type="application/json">`)
	require.True(t.tb, found)
	var game struct{ Table board.Table }
	require.NoError(t.tb, json.NewDecoder(strings.NewReader(text)).Decode(&game))
	return game.Table
}
