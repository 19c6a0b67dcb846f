package previews

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/league"
)

// doublesUnderWay replaces the league with a round robin of doubles, in which Yan and Zed have no team.
func doublesUnderWay(w *world) {
	w.league = w.TeamLeague(3, league.Doubles, 2, leagues.SettingsInput{Format: new(league.RoundRobin)})
	w.match = w.league.Pair().Matches[0]
	w.names["league"] = w.league.ID
	w.names["yan"], w.names["zed"] = w.league.Add(players.PlayerInput{Name: "Yan"}).ID, w.league.Add(players.PlayerInput{Name: "Zed"}).ID
}

func doublesGoOn(w *world) {
	w.Decide(w.match, 0)
	w.league.Pair()
}

var _ = table(
	preview{
		route: "POST /leagues/{league}/teams", body: `{"members": [{"player": "{yan}"}, {"player": "{zed}"}]}`,
		given: doublesUnderWay, meanwhile: doublesGoOn, shows: []string{"Zed would get: 2"},
	},
	preview{
		handler: "players.formTeam", page: "/leagues/{league}/teams", form: []string{"members", "{yan}", "members", "{zed}"},
		given: doublesUnderWay, meanwhile: doublesGoOn, shows: []string{"Zed would get: 2"},
	},
)
