package api

import "github.com/muster/muster/internal/app"

// friendlyRoutes are short ways with a friendly. Its id works on the routes of a match too.
func friendlyRoutes(r *router, a *app.App) {
	add(r, at("POST /leagues/{id}/friendlies", "record-friendly", "Record a friendly game").creates().by(playerOrStaff),
		takesIDAndBody(a.Reports.RecordFriendly))
	add(r, at("GET /leagues/{id}/friendlies", "list-friendlies", "List a league's reported friendlies").public(),
		takesIDAndPage(a.Reports.Friendlies))
	add(r, at("POST /friendlies/{id}/confirm", "confirm-friendly", "Agree to a friendly's result").by(seatedOrStaff),
		takesID(a.Reports.ConfirmFriendly))
	add(r, at("DELETE /friendlies/{id}", "remove-friendly", "Remove a friendly").by(seatedOrStaff),
		takesID(a.Reports.RemoveFriendly))
}
