package reports_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func TestTheResultFormAsksForJustTheLeaguesFigures(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	l, served := s.League(2, shop.OfSystem(league.WTC)), site.Serve(t, s)
	match := l.Pair().Matches[0]
	ada, _ := l.Seated(match)
	phone, staff, report := served.Client(t), served.SignedIn(t, s.StaffToken), paths.Match(match.ID, "report")
	phone.Get("/p/" + ada.Token)
	blank := phone.Get(report)
	blank.Shows(t, http.StatusOK, "Primary", "Secondary", "Painted")
	assert.NotRegexp(t, `Who won|Score for`, blank.Body)

	fields := []string{"seats[0].values.primary", "45", "seats[0].values.secondary", "25", "seats[0].values.painted", "on", "seats[1].values.primary", "48"}
	phone.Post(report, fields...).Shows(t, http.StatusUnprocessableEntity, "Secondary</a>: Fill this in.")
	phone.Post(report, site.With(fields, "seats[1].values.secondary", "41")...).Shows(t, http.StatusUnprocessableEntity, "runs from 0 to 40")
	phone.Post(report, site.With(fields, "seats[1].values.secondary", "0")...).Shows(t, http.StatusOK, "Primary 45, Secondary 25, Painted", "<b>80</b>")
	assert.Equal(t, []string{""}, staff.Get(paths.Match(match.ID, "rule")).Ticked("seats"), "the figures decide, until staff say otherwise")

	staff.Confirm(staff.Post(paths.Match(match.ID, "rule"), site.With(fields, "seats[1].values.secondary", "22", "reason", "Miscounted")...))
	assert.Equal(t, 11*scoring.Point, l.Standings().Rows[0].Points)
	staff.Get(paths.League(l.ID, "history")).Shows(t, http.StatusOK, ada.Name+": Primary 45, Secondary 25, Painted")
	staff.Get(paths.League(l.ID)).Shows(t, http.StatusOK, "Victory points", "11–9 from 6")
	staff.Get(paths.League(l.ID, "spreadsheets", "results.csv")).Shows(t, http.StatusOK, "Score,Primary,Secondary,Painted,Forfeit", "win,80,45,25,10,")

	for _, page := range []string{
		paths.League(l.ID), paths.League(l.ID, "organise"), paths.League(l.ID, "settings"), paths.League(l.ID, "weeks"), paths.League(l.ID, "battle-reports"),
		paths.Match(match.ID), paths.Match(match.ID, "rule"), paths.Match(match.ID, "battle-report"),
	} {
		assert.NotRegexp(t, `dust|odds|army points|army sizes|battle log|unit cards|track the game`, strings.ToLower(staff.Get(page).Body+blank.Body), page)
	}
}

func TestSlipsTakeThePlacesOfAGameForThree(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	settings := shop.OfSystem(league.Commander)
	l, staff := s.League(3, settings), site.Serve(t, s).SignedIn(t, s.StaffToken)
	match := l.Pair().Matches[0]
	slips := func(places ...string) site.Reply {
		values := map[string][]string{"tables": {"1"}, "table1.players": shop.Seats(match)}
		for i, place := range places {
			values[fmt.Sprintf("table1.seats[%d].values.place", i)] = []string{place}
		}
		return staff.Send(http.MethodPost, paths.League(l.ID, paths.Results, "slips"), values, nil)
	}
	slips("2", "1", "4").Shows(t, http.StatusUnprocessableEntity, "Table 1, Place for "+match.Seats[2].Name, "cannot have place 4 in a game for 3")
	saved := slips("2", "1", "3")
	saved.Shows(t, http.StatusOK, match.Seats[1].Name+" won")
	assert.NotContains(t, saved.Body, "0–0")
	assert.Equal(t, 5*scoring.Point, l.Standings().Rows[0].Points)
}

func TestEveryFormAsksBeforeTheLowerScoreWins(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	l, served := s.League(4, leagues.SettingsInput{}), site.Serve(t, s)
	games := l.Pair().Matches
	ada, bo := l.Seated(games[0])
	phone, staff, report := served.Client(t), served.SignedIn(t, s.StaffToken), paths.Match(games[0].ID, "report")
	phone.Get("/p/" + ada.Token)
	fields := []string{"seats", ada.ID, "seats[0].score", "40", "seats[1].score", "100"}
	doubt := fmt.Sprintf("%s won with 40, although %s scored 100.", ada.Name, bo.Name)

	asked := phone.Post(report, fields...)
	asked.Shows(t, http.StatusOK, doubt)
	phone.Confirm(asked, "fingerprint", "", "change_it", "on").Shows(t, http.StatusOK, "Who won?", `value="100"`)
	assert.Equal(t, matches.Open, s.Match(games[0].ID).Status)
	phone.Confirm(asked).Shows(t, http.StatusOK, "never confirms itself")
	assert.Empty(t, staff.Get(paths.League(l.ID, paths.Results)).Ticked("reports"))
	staff.Post(paths.Match(games[0].ID, "rule"), site.With(fields, "reason", "Seen")...).Shows(t, http.StatusOK, doubt)

	name, seats := fmt.Sprintf("table%d", games[1].Table), shop.Seats(games[1])
	asked = staff.Send(http.MethodPost, paths.League(l.ID, paths.Results, "slips"), map[string][]string{
		"tables": {fmt.Sprint(games[1].Table)}, name + ".players": seats, name: {seats[0]}, name + ".score1": {"7"},
	}, nil)
	asked.Shows(t, http.StatusOK, "won with 0, although")
	assert.Equal(t, matches.Open, s.Match(games[1].ID).Status)
	staff.Confirm(asked)
	assert.Equal(t, matches.Final, s.Match(games[1].ID).Status)
}
