package roles

import "net/http"

func firstRound(w *world) { w.names["number"] = "1" }

var _ = table(
	scenario{route: "POST /api/v1/leagues/{league}/rounds", body: `{"number": 2}`, may: ownStaff, status: http.StatusCreated, shows: []string{`"number":2`}},
	scenario{route: "GET /api/v1/leagues/{league}/rounds/{number}", given: firstRound, readers: true, status: http.StatusOK, shows: []string{"{match}", `"byes":[]`}},

	scenario{route: "POST /leagues/{league}/pair", body: form("number", "2"), may: ownStaff, status: http.StatusSeeOther, shows: []string{"/rounds/2"}},
	scenario{route: "GET /leagues/{league}/rounds", readers: true, status: http.StatusOK, shows: []string{"{match}"}},
	scenario{route: "GET /leagues/{league}/rounds/{number}", given: firstRound, readers: true, status: http.StatusOK, shows: []string{"{match}"}},
)
