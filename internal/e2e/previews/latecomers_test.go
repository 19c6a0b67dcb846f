package previews

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/league"
)

func nextRoundPaired(w *world) {
	w.league.Play(w.match, w.other)
	w.league.Pair()
}

var _ = table(
	preview{
		route: "POST /leagues/{league}/players", body: `{"name": "Zed"}`,
		handler: "players.add", page: "/leagues/{league}/players", form: []string{"players[0].name", "Zed"},
		settings: leagues.SettingsInput{Format: new(league.DoubleRoundRobin)}, meanwhile: nextRoundPaired,
		shows: []string{"Games that Zed would get", "The schedule would no longer fit"},
	},
	preview{
		route: "POST /leagues/{league}/players/batch", body: `{"players": [{"name": "Zed"}]}`,
		settings: leagues.SettingsInput{Format: new(league.Elimination)}, meanwhile: nextRoundPaired,
		shows: []string{"whoever joins now gets no game"},
	},
)
