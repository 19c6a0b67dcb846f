// Package attendance holds the pages of who is there to be paired: the staff's
// list with its check-in, and each player's own page.
package attendance

import "github.com/muster/muster/internal/web/request"

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page("/leagues/:id/attendance", listAttendance)
	r.Action("/leagues/:id/check-in", checkIn, listAttendance)

	r.Form("/leagues/:id/attendance/:player", showPlayer, savePlans)
	r.Action("/leagues/:id/attendance/:player/admit", admit, showPlayer)
	r.Action("/leagues/:id/attendance/:player/pairing", savePairing, showPlayer)
	r.Action("/leagues/:id/attendance/:player/drop", drop, showPlayer)
	r.Action("/leagues/:id/attendance/:player/disqualify", disqualify, showPlayer)
	r.Action("/leagues/:id/attendance/:player/reinstate", reinstate, showPlayer)
}
