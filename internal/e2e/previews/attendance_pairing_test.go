package previews

var _ = table(
	preview{
		handler: "attendance.savePairing", page: "/leagues/{league}/attendance/{player}/pairing", form: []string{"stand_in", "on"},
		given: played, meanwhile: func(w *world) { w.rule(w.match, 1); w.rule(w.other, 0) }, shows: []string{"{player_name} leaves the standings at once"},
	},
)
