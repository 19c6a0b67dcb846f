package roles

import "net/http"

var _ = table(
	scenario{route: "POST /api/v1/matches/{match}/void", given: reported, body: `{"reason": "Wrong armies"}`, may: ownStaff, status: http.StatusOK, shows: []string{`"void":true`}},
	scenario{route: "POST /api/v1/players/{player}/disqualify", body: `{"reason": "Loaded dice"}`, may: ownStaff, status: http.StatusOK, shows: []string{`"disqualified":true`}},

	scenario{route: "GET /matches/{match}/void", may: ownStaff, status: http.StatusOK, shows: []string{"See who moves"}},
	scenario{route: "POST /matches/{match}/void", body: form("reason", "Wrong armies"), may: ownStaff, status: http.StatusOK, shows: []string{"Void it"}},
	scenario{route: "POST /leagues/{league}/attendance/{player}/disqualify", body: form("reason", "Loaded dice"), may: ownStaff, status: http.StatusOK, shows: []string{"Disqualify {player_name}?"}},
)
