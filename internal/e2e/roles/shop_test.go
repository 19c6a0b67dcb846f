package roles

import "net/http"

func sheetOf(name string) scenario {
	return scenario{route: "GET /leagues/{league}/print/" + name, readers: true, status: http.StatusOK, shows: []string{"{player_name}"}}
}

var _ = table(
	scenario{route: "GET /leagues/{league}/screen", given: ticking, readers: true, status: http.StatusOK, shows: []string{"{player_name}", "50:00"}},
	scenario{route: "GET /leagues/{league}/print", may: ownStaff, status: http.StatusOK, shows: []string{"Result slips"}},
	sheetOf("tables"), sheetOf("names"), sheetOf("slips"), sheetOf("standings"),
	scenario{route: "GET /leagues/{league}/print/poster", may: ownStaff, status: http.StatusOK, shows: []string{"Sign-up poster"}},
)

var _ = table(
	scenario{route: "GET /odds?match={match}", readers: true, status: http.StatusOK, shows: []string{"Average damage"}},
	scenario{route: "GET /odds?store={store}", may: members, status: http.StatusOK, shows: []string{"Average damage"}, leagueless: true},
	scenario{route: "GET /odds", may: everyone, status: http.StatusOK, shows: []string{"Average damage"}, leagueless: true},
	scenario{
		route: "POST /api/v1/odds", may: everyone, status: http.StatusOK, shows: []string{`"due":`}, leagueless: true,
		body: `{"ruleset": "dust-warfare", "attacker": {"card": "tin-rifles-invented"}, "target": {"card": "paper-militia-invented"}}`,
	},
	scenario{
		route: "GET /api/v1/rulesets/{ruleset}/samples", given: naming("ruleset", "dust-1947"),
		may: everyone, status: http.StatusOK, shows: []string{"Tin Rifles"}, leagueless: true,
	},

	scenario{route: "GET /docs/api", may: everyone, status: http.StatusOK, shows: []string{"get-standings"}, leagueless: true},
	scenario{route: "GET /docs/api/routes/{name}", given: naming("name", "get-round"), may: everyone, status: http.StatusOK, shows: []string{"curl"}, leagueless: true},
	scenario{route: "GET /docs/api/types/{name}", given: naming("name", "Seat"), may: everyone, status: http.StatusOK, shows: []string{"outcome"}, leagueless: true},
)

func naming(word, value string) func(*world) {
	return func(w *world) { w.names[word] = value }
}
