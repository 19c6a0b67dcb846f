package previews

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
)

func bystanderDrops(w *world) { w.Drop(w.league.Player(w.names["bystander"])) }

var _ = table(
	preview{
		route: "POST /leagues/{league}/close", handler: "leagues.closeLeague", page: "/leagues/{league}/close",
		settings:  leagues.SettingsInput{Rounds: new(1), StartsAt: new(shop.Opening.Add(shop.Week))},
		meanwhile: played, shows: []string{"Games with no result: 2. They stay open, and each gets the default ruling"},
	},
	preview{
		route: "POST /leagues/{league}/rounds", body: `{"number": 2}`,
		handler: "rounds.askToPair", page: "/leagues/{league}/preview", form: []string{"number", "2"},
		given: played, meanwhile: bystanderDrops, shows: []string{"{player_name}"},
	},
)
