package roles

import (
	"net/http"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/league"
)

func unseededGroups(w *world) {
	w.found(leagues.SettingsInput{Format: new(league.RoundRobin), Groups: new(2)})
	w.names["seeded"] = w.league.Players[0].ID
}

func roundRobin(w *world) {
	w.found(leagues.SettingsInput{Format: new(league.RoundRobin)})
	w.seat(w.league.Pair())
}

var _ = table(
	scenario{route: "GET /api/v1/leagues/{league}/seeding", given: roundRobin, readers: true, status: http.StatusOK, shows: []string{"{player}"}},
	scenario{
		route: "PATCH /api/v1/leagues/{league}/seeding", given: unseededGroups, body: `{"players": [{"player": "{seeded}", "seeding": 3}]}`,
		may: ownStaff, status: http.StatusOK, shows: []string{`"seeding":3`},
	},
	scenario{route: "GET /api/v1/leagues/{league}/fixtures", given: roundRobin, readers: true, status: http.StatusOK, shows: []string{"{match}"}},
	scenario{
		route: "POST /api/v1/leagues/{league}/fixtures", given: roundRobin, body: `{"round": 2, "player": "{player}"}`,
		may: playerOrStaff, status: http.StatusCreated, shows: []string{`"round":2`},
	},

	scenario{route: "GET /leagues/{league}/seeding", given: unseededGroups, may: ownStaff, status: http.StatusOK, shows: []string{"Group B"}},
	scenario{
		route: "POST /leagues/{league}/seeding", given: unseededGroups, body: form("player", "{seeded}", "seeding-{seeded}", "3"),
		may: ownStaff, status: http.StatusSeeOther,
	},
	scenario{route: "POST /leagues/{league}/seeding/afresh", given: unseededGroups, body: form("redraw", "on"), may: ownStaff, status: http.StatusOK},
	scenario{route: "GET /leagues/{league}/fixtures", given: roundRobin, readers: true, status: http.StatusOK, shows: []string{"Round 3"}},
	scenario{
		route: "POST /leagues/{league}/fixtures", given: roundRobin, body: form("round", "2", "player", "{player}"),
		may: playerOrStaff, status: http.StatusSeeOther, shows: []string{"/matches/"},
	},
)
