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
	add(r, at("POST /matches/{id}/tracker/attach", "attach-game", "Report a match with a game that was tracked outside the league").creates().by(seatedOrStaff).upTo(reportLimit),
		takesIDAndBody(a.Tracker.Attach))
}

func casualRoutes(r *router, a *app.App) {
	add(r, at("POST /me/casual-games", "add-casual-game", "Add a game outside any league to one's own record").creates().by(leaguePlayers).upTo(reportLimit),
		takesBody(a.Tracker.AddCasual))
	add(r, at("GET /me/casual-games", "list-casual-games", "List one's own casual games").by(tokenHolders),
		takesPage(a.Tracker.CasualGames))
	add(r, at("GET /casual-games/{id}", "get-casual-game", "Read one's own casual game").by(ownPlayer),
		takesID(a.Tracker.CasualGame))
	add(r, at("DELETE /casual-games/{id}", "remove-casual-game", "Take a game out of one's record").by(ownPlayer),
		takesID(a.Tracker.RemoveCasual))
}
