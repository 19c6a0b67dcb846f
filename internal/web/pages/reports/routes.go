// Package reports holds the pages of results. A match has its findings, and the forms
// that report, confirm, dispute, accept, rule, void and undo. A round has a page on which
// staff run the clock, enter slips and accept waiting results.
package reports

import "github.com/muster/muster/internal/web/request"

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page("/matches/:id", withGame(showMatch))
	r.Page("/matches/:id/reports/:report", downloadReport)
	r.DraftForm("/matches/:id/report", withGame(reporting.show), withGame(reporting.save))
	r.DraftForm("/matches/:id/dispute", withGame(disputing.show), withGame(disputing.save))
	r.Form("/matches/:id/rule", withGame(showRuling), withGame(saveRuling))
	r.Form("/matches/:id/void", withGame(showVoid), withGame(saveVoid))
	r.Form("/matches/:id/undo", withGame(showUndo), withGame(saveUndo))
	r.Action("/matches/:id/boards", matchUp, withGame(showMatch))
	r.Action("/matches/:id/confirm", confirmReport, withGame(showMatch))
	r.Action("/matches/:id/recheck", recheck, withGame(showMatch))
	r.Action("/matches/:id/accept", acceptGame, withGame(showMatch))

	// Each of these takes ?round=N, and otherwise means the current round.
	r.Page("/leagues/:id/floor", showResults)
	r.Action("/leagues/:id/floor/start", startClock, showResults)
	r.Action("/leagues/:id/floor/pause", pauseClock, showResults)
	r.Action("/leagues/:id/floor/extend", extendClock, showResults)
	r.Action("/leagues/:id/floor/game", addGame, showResults)
	r.Action("/leagues/:id/floor/slips", enterSlips, showResults)
	r.Action("/leagues/:id/floor/accept", acceptWaiting, showResults)
}
