// Package rounds holds the pages of a league's rounds: their pairings, the staff's
// preview and changes, open play, seeding, fixtures, brackets and the clock.
package rounds

import "github.com/muster/muster/internal/web/request"

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page("/leagues/:id/rounds", showRound)
	r.Page("/leagues/:id/rounds/:number", showRound)

	r.Form("/leagues/:id/preview", showPreview, askToPair)
	r.Page("/leagues/:id/rounds/:number/edit", showEdit)
	r.Action("/leagues/:id/rounds/:number/swap", swap, showEdit)
	r.Action("/leagues/:id/rounds/:number/re-pair", pairAgain, showEdit)

	r.Form("/leagues/:id/play", showPlay, startGame)
	r.Form("/matches/:id/call-off", showCallOff, callOff)
	r.Form("/leagues/:id/fixtures", showFixtures, playEarly)
	r.Form("/leagues/:id/seeding", showSeeding, saveSeeding)
	r.Action("/leagues/:id/seeding/afresh", reseed, showSeeding)
	r.Page("/leagues/:id/bracket", showBracket)
	r.Action("/leagues/:id/bracket/rulings", ruleOnBracket, showBracket)

	r.Page("/leagues/:id/floor/clock", request.OrScreen(showClock))
}
