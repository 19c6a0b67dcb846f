package roles

import (
	"net/http"

	"github.com/muster/muster/internal/testkit/shop"
)

const (
	story        = "Fog hid the bridge"
	playerWins   = `"seats": [{"player": "{player}", "outcome": "win", "score": 9}, {"player": "{opponent}", "outcome": "loss", "score": 2}]`
	opponentWins = `"seats": [{"player": "{player}", "outcome": "loss", "score": 2}, {"player": "{opponent}", "outcome": "win", "score": 9}]`
)

// reported has the player report a win, with a story and an honest log.
func reported(w *world) {
	report := shop.HonestWin(w.people[player], w.people[opponent])
	report.Story = story
	w.names["report"] = w.Report(w.people[player], w.match, report).ID
}

func held(w *world) {
	w.Report(w.people[player], w.match, shop.FalseWin(w.people[player], w.people[opponent]))
}

var (
	confirmers = []role{opponent, staff}
	disputers  = []role{opponent}
)

var _ = table(
	scenario{route: "GET /api/v1/leagues/{league}/matches?status=open,held", readers: true, status: http.StatusOK, shows: []string{"{match}"}},
	scenario{
		route: "GET /api/v1/matches/{match}", given: reported,
		readers: true, status: http.StatusOK, shows: []string{story, `"verdict":"verified"`},
		only: map[string][]role{`"may_report":true`: reporters, `"may_confirm":["{report}"]`: confirmers},
	},
	scenario{
		route: "POST /api/v1/matches/{match}/reports", body: "{" + playerWins + "}",
		may: reporters, status: http.StatusCreated, only: map[string][]role{`"match_status":"reported"`: seated, `"match_status":"final"`: ownStaff},
	},
	scenario{route: "GET /api/v1/matches/{match}/reports/{report}", given: reported, readers: true, status: http.StatusOK, shows: []string{story}},
	scenario{route: "POST /api/v1/matches/{match}/confirm", given: reported, may: confirmers, status: http.StatusOK, shows: []string{`"status":"final"`}},
	scenario{
		route: "POST /api/v1/matches/{match}/dispute", given: reported, body: `{"reason": "I won", ` + opponentWins + "}",
		may: disputers, untimely: []role{player}, status: http.StatusCreated, shows: []string{`"match_status":"disputed"`},
	},
	scenario{route: "POST /api/v1/matches/{match}/accept", given: held, may: seated, status: http.StatusOK, shows: []string{"contradicted"}},
	scenario{
		route: "POST /api/v1/matches/{match}/rulings", given: held, body: `{"reason": "I saw it", ` + opponentWins + "}",
		may: ownStaff, status: http.StatusCreated, shows: []string{`"match_status":"final"`},
	},

	scenario{
		route: "GET /matches/{match}", given: reported,
		readers: true, status: http.StatusOK, shows: []string{story}, only: map[string][]role{"{match}/confirm": confirmers, "{match}/rule": ownStaff},
	},
	scenario{route: "GET /matches/{match}/reports/{report}", given: reported, readers: true, status: http.StatusOK, shows: []string{story}},
	scenario{route: "GET /matches/{match}/report", may: reporters, status: http.StatusOK, shows: []string{"Send the result"}},
	scenario{route: "POST /matches/{match}/report", body: form("seats", "{player}"), may: reporters, status: http.StatusSeeOther},
	scenario{route: "GET /matches/{match}/dispute", given: reported, may: reporters, status: http.StatusOK, shows: []string{"Send the dispute"}},
	scenario{
		route: "POST /matches/{match}/dispute", given: reported, body: form("seats", "{opponent}", "reason", "I won"),
		may: disputers, untimely: []role{player}, status: http.StatusSeeOther,
	},
	scenario{route: "GET /matches/{match}/rule", may: ownStaff, status: http.StatusOK, shows: []string{"Make a ruling"}},
	scenario{route: "POST /matches/{match}/rule", body: form("seats", "{opponent}", "reason", "I saw it"), may: ownStaff, status: http.StatusOK, shows: []string{"Make it final"}},
	scenario{route: "POST /matches/{match}/confirm", given: reported, may: confirmers, status: http.StatusSeeOther},
	scenario{route: "POST /matches/{match}/accept", given: held, may: seated, status: http.StatusSeeOther},
)
