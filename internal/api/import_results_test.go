package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/cases"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/league/view"
)

func resultsRequest(s *shop.Shop, l *shop.League, query, file string) wire.Request {
	return wire.Request{Method: http.MethodPost, Path: wire.Root + "/leagues/" + l.ID + "/results/import?add_players=true" + query, Token: s.StaffToken, Body: file}
}

func TestTheReferenceResultsImportAsBareFiles(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	api := wire.New(t, s.App)
	for name, want := range map[string]string{
		"a-b":               "1 Ann win 12 Bo loss 7",
		"team-headings":     "1 Ann win 2 Bo loss 1",
		"three-figures":     "1 Ann loss 1 Bo win 2",
		"bye-words":         "1 Cy 0 2 Ann win 2 Cy loss 1 2 Bo 0",
		"pairing-sheet":     "1 Ann 0 Bo 0 1 Cy 0 Di 0",
		"running-points":    "3 Cy loss 0 Bo win 1 3 Di win 1 Ann loss 0",
		"winner-named-drew": "1 Drew Oak win 0 Bo Ray loss 0",
		"cross-table":       "1 Bo draw 5 Cy draw 5 2 Ann win 12 Bo loss 7 3 Ann loss 3 Cy win 9",
		"with-cut":          "3 Ann win 4 Bo loss 2",
	} {
		settings := leagues.SettingsInput{Rounds: new(3)}
		if name == "with-cut" {
			settings = leagues.SettingsInput{Rounds: new(2), Cut: new(2)}
		}
		l, file := s.League(0, settings), string(cases.Read(t, "sheets/results-"+name+".csv"))
		imported := wire.Want[view.ImportedResults](t, http.StatusCreated, api.Send(t, resultsRequest(s, l, "", file)))
		var told strings.Builder
		for _, game := range imported.Games {
			fmt.Fprintln(&told, game.Round)
			for _, seat := range game.Seats {
				fmt.Fprintln(&told, seat.Name, seat.Outcome, seat.Score)
			}
		}
		assert.Contains(t, strings.Join(strings.Fields(told.String()), " "), want, name)
		assert.NotContains(t, imported.NewPlayers, "None")
		assert.Equal(t, imported.CurrentRound, l.Get().CurrentRound)
	}
}

func TestDoubtfulResultsAreRefusedWithTheParametersThatSettleThem(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		const file = "Player 1,Player 2,Kills 1,Kills 2\nAnn,Bo,40,61\nCy,Di,0,0\n"
		api, l := wire.New(t, s.App), s.League(0, leagues.SettingsInput{})
		bare := api.Send(t, resultsRequest(s, l, "", file))
		assert.Equal(t, http.StatusUnprocessableEntity, bare.Status)
		assert.Regexp(t, `columns=C:score.*round=any.*zeros=unplayed`, bare.Body)
		assert.Zero(t, l.Get().Players)

		settled := api.Send(t, resultsRequest(s, l, "&columns=C:score,D:other_score&round=1&zeros=unplayed", file))
		imported := wire.Want[view.ImportedResults](t, http.StatusCreated, settled)
		assert.Equal(t, []int{1, 1}, []int{imported.Results, imported.ToPlay})
		assert.Equal(t, "Bo", imported.Standings[0].Name)
	})
}

func TestAWholeNumberMayHaveIdleDecimalsInAnyJSON(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	api := wire.New(t, s.App)
	for path, body := range map[string]string{
		"/leagues":        `{"name": "Spring 1.0", "ruleset": "none", "rounds": 4.0}`,
		"/leagues/import": `{"version": 1.0, "name": "Spring 1.0", "rounds": 4.0, "players": [{"id": "a"}, {"id": "b"}], "games": [{"round": 1.0, "seats": [{"player": "a", "outcome": "win", "score": 88.0}, {"player": "b", "outcome": "loss"}]}]}`,
	} {
		reply := api.Send(t, wire.Request{Method: http.MethodPost, Path: wire.Root + "/stores/" + s.Store.ID + path, Token: s.StaffToken, Body: body})
		assert.Equal(t, http.StatusCreated, reply.Status, reply.Body)
		assert.Contains(t, reply.Body, `"rounds":4`)
	}
}
