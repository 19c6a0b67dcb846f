package api

import "github.com/muster/muster/internal/app"

var captainsAndStaff = audience{"captains", "The captain of either squad, and staff."}

func lineupRoutes(r *router, a *app.App) {
	add(r, at("GET /matches/{id}/boards", "get-lineup", "Show a match between squads, with its members' games").public(),
		takesID(a.Rounds.Lineup))
	add(r, at("PUT /matches/{id}/boards", "match-up", "Say which members of two squads play each other").by(captainsAndStaff).like(`{"boards": [{"players": ["PLAYER", "OPPONENT"]}]}`),
		takesIDAndBody(a.Rounds.MatchUp))
}
