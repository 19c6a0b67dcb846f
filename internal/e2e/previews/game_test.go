package previews

var _ = table(
	preview{
		handler: "settings.saveScoring", page: "/leagues/{league}/scoring",
		form:  []string{"scoring.outcome", "reported", "points.win", "5", "points.draw", "1", "points.loss", "0", "points.bye", "5"},
		given: played, meanwhile: otherPlayed,
	},
)
