package previews

var _ = table(
	preview{
		route: "POST /matches/{match}/void", body: `{"reason": "Wrong armies"}`,
		handler: "reports.saveVoid", page: "/matches/{match}/void", form: []string{"reason", "Wrong armies"},
		given: played, meanwhile: otherPlayed, shows: []string{"{player_name} v {opponent_name}, void"},
	},
	preview{
		route: "POST /players/{player}/disqualify", body: `{"reason": "Loaded dice"}`,
		handler: "attendance.disqualify", page: "/leagues/{league}/attendance/{player}/disqualify", form: []string{"reason", "Loaded dice"},
		meanwhile: played, shows: []string{"has not been played"},
	},
)
