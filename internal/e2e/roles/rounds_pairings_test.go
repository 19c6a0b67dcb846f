package roles

import "net/http"

// stalePairing is a first round in which someone who has dropped still has a game.
func stalePairing(w *world) {
	firstRound(w)
	droppedOut(w)
}

var _ = table(
	scenario{route: "GET /api/v1/leagues/{league}/rounds/preview", may: ownStaff, status: http.StatusOK, shows: []string{`"number":2`, "{player_name}"}},
	scenario{
		route: "POST /api/v1/leagues/{league}/rounds/{number}/swap", given: firstRound, body: `{"first": "{player}", "second": "{bystander}"}`,
		may: ownStaff, status: http.StatusOK, shows: []string{`"changed":true`},
	},
	scenario{route: "POST /api/v1/leagues/{league}/rounds/{number}/re-pair", given: stalePairing, may: ownStaff, status: http.StatusOK, shows: []string{"{match}"}},

	scenario{route: "GET /leagues/{league}/preview", may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "POST /leagues/{league}/preview", body: form("number", "2"), may: ownStaff, status: http.StatusOK, shows: []string{"like this"}},
	scenario{route: "GET /leagues/{league}/rounds/{number}/edit", given: firstRound, may: ownStaff, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{
		route: "POST /leagues/{league}/rounds/{number}/swap", given: firstRound, body: form("first", "{player}", "second", "{bystander}"),
		may: ownStaff, status: http.StatusSeeOther,
	},
	scenario{route: "POST /leagues/{league}/rounds/{number}/re-pair", given: stalePairing, may: ownStaff, status: http.StatusSeeOther},
)
