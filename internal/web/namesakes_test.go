package web_test

import (
	"html"
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/league"
)

// bareSam is the name with neither a number after it nor, for a regular of another league, where they played.
var bareSam = regexp.MustCompile(`.{0,40}\bSam\b(?:[^ ]| [^(·]).{0,20}`)

func TestNamesakesAreToldApartOnEveryPageAndKeepTheirNamesForPrograms(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		swiss, cup := s.League(0, leagues.SettingsInput{}), s.League(0, leagues.SettingsInput{Format: new(league.Elimination)})
		for range 3 {
			swiss.Add(players.PlayerInput{Name: "Sam"})
			cup.Add(players.PlayerInput{Name: "Sam"})
		}
		played := swiss.Pair().Matches[0]
		swiss.Play(played)
		open := swiss.Pair().Matches[0]
		cup.Pair()
		staff, l := site.Serve(t, s).SignedIn(t, s.StaffToken), "/leagues/"+swiss.ID

		for _, path := range []string{
			l, l + "/rounds/1", l + "/ranks", l + "/cross-table", l + "/standings/" + swiss.Players[0].ID, l + "/players", l + "/attendance", l + "/floor",
			l + "/screen", l + "/print/slips", l + "/print/names", l + "/print/tables", l + "/print/standings", l + "/history", l + "/digest", l + "/lists",
			l + "/fees", l + "/bonuses", l + "/friendlies", l + "/rounds/2/edit", "/leagues/" + cup.ID + "/bracket",
			"/matches/" + played.ID, "/matches/" + played.ID + "/rule", "/matches/" + open.ID + "/report", "/matches/" + open.ID + "/arrange",
		} {
			page := staff.Get(path)
			require.Equal(t, http.StatusOK, page.Status, path)
			assert.Regexp(t, `Sam \(\d\)`, page.Body, path)
			assert.Empty(t, bareSam.FindAllString(html.UnescapeString(page.Body), 3), path)
		}

		api := wire.New(t, s.App)
		for _, path := range []string{l + "/players", l + "/standings", l + "/rounds/1"} {
			reply := api.Send(t, wire.Request{Method: http.MethodGet, Path: wire.Root + path})
			assert.Contains(t, reply.Body, `"name":"Sam"`, path)
			assert.NotContains(t, reply.Body, `"name":"Sam (`, path)
		}
		for _, path := range []string{l + "/file", l + "/export/file"} {
			file := staff.Get(path)
			assert.Contains(t, file.Body, `"Sam"`, path)
			assert.NotContains(t, file.Body, "Sam (", path)
		}
		for _, name := range []string{"standings", "pairings", "results"} {
			assert.Regexp(t, `(?s)shown as\r\n.*,Sam,.*,Sam \(\d\)\r\n`, staff.Get(l+"/spreadsheets/"+name+".csv").Body)
		}
		staff.Get(l+"/players/"+swiss.Players[1].ID).Shows(t, http.StatusOK, "Sam (2)", `value="Sam"`)
	})
}
