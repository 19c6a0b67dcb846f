package api

import "github.com/muster/muster/internal/app"

func trackerRoutes(r *router, a *app.App) {
	add(r, at("GET /matches/{id}/tracker", "get-tracker", "Read a tracked game, and what may happen next").by(seatedOrStaff),
		takesID(a.Tracker.Get))
	add(r, at("GET /matches/{id}/tracker/version", "get-tracker-version", "Learn cheaply whether a tracked game has changed").by(seatedOrStaff),
		takesID(a.Tracker.Version))
	add(r, at("POST /matches/{id}/tracker/taps", "tap-tracker", "Start a tracked game, add to it, or undo").by(seatedOrStaff),
		takesIDAndBody(a.Tracker.Tap))
	add(r, at("POST /matches/{id}/tracker/sync", "sync-tracker", "Merge taps that were made with no connection").by(seatedOrStaff).upTo(reportLimit),
		takesIDAndBody(a.Tracker.Sync))
	add(r, at("GET /matches/{id}/tracker/versions", "list-game-versions", "Read the versions of a tracked game that were set aside").by(seatedOrStaff),
		takesID(a.Tracker.Versions))
	add(r, at("POST /matches/{id}/tracker/versions", "choose-game-version", "Choose between versions of a tracked game").by(seatedOrStaff),
		takesIDAndBody(a.Tracker.Choose))
	add(r, at("POST /matches/{id}/tracker/report", "report-tracked-game", "Turn a tracked game into the match's report").creates().by(seatedOrStaff),
		takesIDAndBody(a.Tracker.Report))
}
