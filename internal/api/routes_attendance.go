package api

import "github.com/muster/muster/internal/app"

func attendanceRoutes(r *router, a *app.App) {
	add(r, at("GET /leagues/{id}/attendance", "list-attendance", "List who is there to be paired"),
		takesIDAndPage(a.Attendance.List))
	add(r, at("POST /leagues/{id}/check-in", "check-in", "Check players in or out of a one-day event").like(`{"present": ["PLAYER"]}`),
		takesIDAndBody(a.Attendance.CheckIn))
	add(r, at("GET /players/{id}/attendance", "get-attendance", "Show a player's attendance").by(playerOrStaff),
		takesID(a.Attendance.Get))
	add(r, at("PATCH /players/{id}/attendance", "update-attendance", "Mark a stand-in, or set a player's kept table or avoid list"),
		takesIDAndBody(a.Attendance.Update))
	add(r, at("POST /players/{id}/plans", "plan-rounds", "Have a player sit out, play or take an awarded bye in some rounds").by(playerOrStaff),
		takesIDAndBody(a.Attendance.Plan))
	add(r, at("POST /players/{id}/drop", "drop-player", "Stop pairing a player, and keep their results").by(playerOrStaff),
		takesID(a.Attendance.Drop))
	add(r, at("POST /players/{id}/disqualify", "disqualify-player", "Drop a player, rank them last and take them out of the prizes").previewable(),
		takesIDAndBody(a.Attendance.Disqualify))
	add(r, at("POST /players/{id}/reinstate", "reinstate-player", "Undo a disqualification or else a drop, and pair the player with the bye if there is one"),
		takesID(a.Attendance.Reinstate))
}
