package previews

const opponentWins = `"seats": [{"player": "{player}", "outcome": "loss"}, {"player": "{opponent}", "outcome": "win"}]`

var _ = table(
	preview{
		route: "POST /matches/{match}/rulings", body: "{" + opponentWins + `, "reason": "Mistyped"}`,
		handler: "reports.saveRuling", page: "/matches/{match}/rule", form: []string{"seats", "{opponent}", "reason", "Mis\r\ntyped"},
		given: played, meanwhile: otherPlayed,
		shows: []string{"{player_name} beat {opponent_name}, 100–40", "{opponent_name} beat {player_name}"},
	},
	preview{
		route: "POST /matches/{match}/undo", handler: "reports.saveUndo", page: "/matches/{match}/undo",
		given: func(w *world) { w.rule(w.match, 1) }, meanwhile: otherPlayed, shows: []string{"{player_name} v {opponent_name}"},
	},
	preview{
		route: "POST /matches/{match}/unplayed", body: `{"ruling": "one_tried", "player": "{player}"}`,
		handler: "deadlines.ruleUnplayed", page: "/matches/{match}/unplayed", form: []string{"ruling", "{player}"},
		meanwhile: otherPlayed, shows: []string{"{player_name} beat {opponent_name}, unplayed"},
	},
)
