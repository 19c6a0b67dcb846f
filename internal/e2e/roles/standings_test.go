package roles

import "net/http"

func played(w *world) { w.league.Play(w.match) }

var _ = table(
	scenario{
		route: "GET /api/v1/leagues/{league}/standings", given: played,
		readers: true, status: http.StatusOK, shows: []string{`"rank":1,"player":"{player}","points":3`},
	},
	scenario{
		route: "GET /leagues/{league}", given: played,
		readers: true, status: http.StatusOK, shows: []string{leagueName, "{player_name}"}, only: map[string][]role{"/organise": ownStaff},
	},
	scenario{
		route: "GET /api/v1/leagues/{league}/standings/{player}?round=1", given: played,
		readers: true, status: http.StatusOK, shows: []string{`"opponent":"{opponent}"`},
	},
	scenario{route: "GET /leagues/{league}/standings/{player}", given: played, readers: true, status: http.StatusOK, shows: []string{"{opponent_name}"}},
	scenario{route: "GET /api/v1/leagues/{league}/file", given: played, readers: true, status: http.StatusOK, shows: []string{leagueName}},
	scenario{route: "GET /api/v1/leagues/{league}/ranks", given: played, readers: true, status: http.StatusOK, shows: []string{`"player":"{player}","name":"{player_name}","ranks":[1]`}},
	scenario{route: "GET /leagues/{league}/ranks", given: played, readers: true, status: http.StatusOK, shows: []string{"Rank after each round", "{player_name}"}},
	scenario{route: "GET /api/v1/leagues/{league}/cross-table", given: played, readers: true, status: http.StatusOK, shows: []string{`"match":"{match}","outcome":"win"`}},
	scenario{route: "GET /leagues/{league}/cross-table", given: played, readers: true, status: http.StatusOK, shows: []string{"Beat {opponent_name}"}},
	scenario{route: "GET /api/v1/leagues/{league}/factions", given: played, readers: true, status: http.StatusOK, shows: []string{`"mirrors":`}},
	scenario{route: "GET /leagues/{league}/factions", given: played, readers: true, status: http.StatusOK, shows: []string{leagueName}},
	scenario{route: "GET /leagues/{league}/revision", readers: true, status: http.StatusOK},
	scenario{route: "GET /leagues/{league}/file", readers: true, status: http.StatusOK, shows: []string{leagueName}},
)
