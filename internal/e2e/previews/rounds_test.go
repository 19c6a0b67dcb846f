package previews

func bystanderDrops(w *world) { w.Drop(w.league.Player(w.names["bystander"])) }

var _ = table(
	preview{
		route: "POST /leagues/{league}/rounds", body: `{"number": 2}`,
		handler: "rounds.askToPair", page: "/leagues/{league}/preview", form: []string{"number", "2"},
		given: played, meanwhile: bystanderDrops, shows: []string{"{player_name}"},
	},
)
