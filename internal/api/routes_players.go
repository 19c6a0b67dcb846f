package api

import "github.com/muster/muster/internal/app"

func playerRoutes(r *router, a *app.App) {
	add(r, at("POST /leagues/{id}/players", "add-player", "Enter a player, and make their private link").creates().like(`{"name": "Ada", "faction": "Allies"}`).previewable(),
		takesIDAndBody(a.Players.Add))
	add(r, at("POST /leagues/{id}/players/batch", "add-players", "Enter several players, or none of them").creates().like(`{"players": [{"name": "Ada"}, {"name": "Bo"}]}`).previewable(),
		takesIDAndBody(a.Players.AddMany))
	add(r, at("GET /leagues/{id}/players", "list-players", "List a league's players").public(),
		takesIDAndPage(a.Players.List))
	add(r, at("GET /players/{id}", "get-player", "Show a player").public(),
		takesID(a.Players.Get))
	add(r, at("PATCH /players/{id}", "update-player", "Change a player's name, faction or side"),
		takesIDAndBody(a.Players.Update))
	add(r, at("DELETE /players/{id}", "remove-player", "Remove a player who has never been paired"),
		takesID(a.Players.Remove))
}
