package api

import "github.com/muster/muster/internal/app"

func prizesRoutes(r *router, a *app.App) {
	add(r, at("POST /leagues/{id}/adjustments", "give-adjustment", "Give a bonus or a penalty").creates().previewable(),
		takesIDAndBody(a.Prizes.Adjust))
	add(r, at("GET /leagues/{id}/adjustments", "list-adjustments", "List a league's bonuses and penalties").public(),
		takesIDAndPage(a.Prizes.Adjustments))
	add(r, at("DELETE /adjustments/{id}", "remove-adjustment", "Take back a bonus or a penalty").previewable(),
		takesID(a.Prizes.RemoveAdjustment))
	add(r, at("POST /matches/{id}/marks", "mark-seat", "Choose a faction for a game, mark an army as painted, or concede").by(playerOrStaff).like(`{"player": "PLAYER", "painted": true}`),
		takesIDAndBody(a.Prizes.Mark))
	add(r, at("GET /leagues/{id}/fees", "get-fees", "List who has paid to enter"),
		takesID(a.Prizes.Fees))
	add(r, at("PATCH /leagues/{id}/fees", "update-fees", "Record who has paid to enter").like(`{"paid": ["PLAYER"]}`),
		takesIDAndBody(a.Prizes.TickFees))
	add(r, at("GET /leagues/{id}/prizes", "get-prizes", "List who wins which of a league's prizes").public(),
		takesID(a.Prizes.List))
	add(r, at("POST /leagues/{id}/awards", "give-award", "Give an award, such as best painted").creates(),
		takesIDAndBody(a.Prizes.GiveAward))
	add(r, at("DELETE /awards/{id}", "remove-award", "Take back an award"),
		takesID(a.Prizes.RemoveAward))
	add(r, at("POST /leagues/{id}/decisions", "settle-tie", "Settle a tie in the standings").creates(),
		takesIDAndBody(a.Prizes.SettleTie))
	add(r, at("DELETE /decisions/{id}", "remove-decision", "Take back the decision that settled a tie"),
		takesID(a.Prizes.RemoveDecision))
}
