package roles

import (
	"net/http"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
)

func lastRound(w *world) { w.league.Pair() }

// missedWeeks leaves an alert that the schedule has moved.
func missedWeeks(w *world) {
	w.found(leagues.SettingsInput{StartsAt: new(w.Now().Add(shop.Day))})
	w.Advance(2 * shop.Week)
	w.seat(w.league.Round(1))
	w.names["alert"] = w.league.Alerts()[0].ID
}

var leagueForm = form("name", "Spring league", "ruleset", "dust-warfare", "visibility", "public", "rounds", "2", "round_length", "1w")

var gameForm = form("scoring.outcome", "reported", "points.win", "2", "points.draw", "1", "points.loss", "0", "points.bye", "2")

var _ = table(
	scenario{
		route: "POST /api/v1/stores/{store}/leagues",
		body: `{"name": "Spring league", "ruleset": "dust-warfare", "round_length": "3d", "starts_at": "2150-03-01T19:00:00+01:00",
			"points": {"win": 2.5}, "options": {"saves_cancel": "hits"}}`,
		may: ownStaff, status: http.StatusCreated, shows: []string{`"win":2.5`, `"round_length":"3d"`, `"opens_at":"2150-03-01T18:00:00Z"`},
	},
	scenario{
		route: "GET /api/v1/stores/{store}/leagues?limit=1",
		may:   everyone, status: http.StatusOK, readersSee: []string{"{league}"},
	},
	scenario{
		route:   "GET /api/v1/leagues/{league}",
		readers: true, status: http.StatusOK, shows: []string{leagueName, `"status":"running"`}, only: map[string][]role{`"staff":true`: ownStaff},
	},
	scenario{route: "PATCH /api/v1/leagues/{league}", body: `{"name": "Thaw Cup"}`, may: ownStaff, status: http.StatusOK, shows: []string{"Thaw Cup"}},
	scenario{route: "POST /api/v1/leagues/{league}/close", given: lastRound, may: ownStaff, status: http.StatusOK, shows: []string{`"closed":true`}},
	scenario{route: "GET /api/v1/leagues/{league}/audit", may: ownStaff, status: http.StatusOK, shows: []string{"player.added"}},
	scenario{route: "GET /api/v1/leagues/{league}/alerts", given: missedWeeks, may: ownStaff, status: http.StatusOK, shows: []string{"schedule_moved"}},
	scenario{route: "DELETE /api/v1/alerts/{alert}", given: missedWeeks, may: ownStaff, status: http.StatusNoContent},

	scenario{route: "GET /stores/{store}/leagues/new", may: ownStaff, status: http.StatusOK, shows: []string{"Create the league"}},
	scenario{route: "POST /stores/{store}/leagues/new", body: leagueForm, may: ownStaff, status: http.StatusSeeOther, shows: []string{"/players"}},
	scenario{route: "GET /leagues/{league}/settings", may: ownStaff, status: http.StatusOK, shows: []string{leagueName}},
	scenario{route: "POST /leagues/{league}/settings", body: leagueForm, may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "GET /leagues/{league}/scoring", may: ownStaff, status: http.StatusOK, shows: []string{"Ada wins"}},
	scenario{route: "POST /leagues/{league}/scoring", body: gameForm, may: ownStaff, status: http.StatusOK, shows: []string{"Change the scoring?"}},
	scenario{route: "GET /leagues/{league}/organise", given: missedWeeks, may: ownStaff, status: http.StatusOK, shows: []string{"have moved"}},
	scenario{route: "GET /leagues/{league}/history", may: ownStaff, status: http.StatusOK, shows: []string{"Player added"}},
	scenario{route: "POST /leagues/{league}/close", given: lastRound, may: ownStaff, status: http.StatusOK, shows: []string{"Close it now"}},
	scenario{route: "POST /leagues/{league}/alerts/{alert}/dismiss", given: missedWeeks, may: ownStaff, status: http.StatusSeeOther},
)
