package roles

import "net/http"

// volley is a log between the match's players that claims 3 damage from 2 hits.
const volley = `{"ruleset": "dust-warfare", "sides": [
	{"id": "{player}", "units": [{"id": "gun", "class": "V3", "weapons": [{"id": "shell", "range": "16", "vs": {"I2": "2/1"}}]}]},
	{"id": "{opponent}", "units": [{"id": "scouts", "class": "I2", "models": 5}]}],
	"events": [{"type": "attack", "unit": "gun", "target": "scouts", "distance": 9, "damage": 3,
		"shots": [{"weapon": "shell", "roll": {"dice": 2, "successes": 2}}]}]}`

func askOf(route, shows string) scenario {
	return scenario{route: route, body: `{"log": ` + volley + `}`, may: everyone, status: http.StatusOK, shows: []string{shows}, leagueless: true}
}

var _ = table(
	scenario{route: "GET /api/v1/rulesets", may: everyone, status: http.StatusOK, shows: []string{"dust-tactics-unleashed", "attack.damage"}, leagueless: true},
	askOf("POST /api/v1/logs/verify", `"verdict":"contradicted"`),
	askOf("POST /api/v1/logs/odds", `"mean":`),
	askOf("POST /api/v1/logs/next", `"scouts"`),
	askOf("POST /api/v1/logs/convert", `"log_text":`),
	scenario{route: "POST /api/v1/matches/{match}/check", body: `{"log": ` + volley + `}`, may: reporters, status: http.StatusOK, shows: []string{"attack.damage"}},
)
