// Package leagues holds the organiser's view of a league, the changes to its season, its
// history, the store's archive, and the revision that live pages poll.
package leagues

import "github.com/muster/muster/internal/web/request"

// RevisionRoute answers with a word that changes whenever its league does.
const RevisionRoute = "/leagues/:id/revision"

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page(RevisionRoute, request.OrScreen(showRevision))

	r.Page("/leagues/:id/organise", showOrganise)
	r.Action("/leagues/:id/pair", pairRound, showOrganise)
	r.Action("/leagues/:id/close", closeLeague, showOrganise)
	r.Action("/leagues/:id/alerts/:alert/dismiss", dismissAlert, showOrganise)
	r.Action("/leagues/:id/resume", resumeWork, showOrganise)

	r.Page("/leagues/:id/season", showSeason)
	r.Action("/leagues/:id/season/rounds", changeRounds, showSeason)
	r.Action("/leagues/:id/season/finish", finishEarly, showSeason)
	r.Action("/leagues/:id/season/take-back", takeBack, showSeason)
	r.Action("/leagues/:id/season/reopen", reopenRound, showSeason)
	r.Action("/leagues/:id/season/zone", changeZone, showSeason)
	r.Action("/leagues/:id/archive", archiveLeague, showSeason)
	r.Action("/leagues/:id/unarchive", unarchiveLeague, showSeason)
	r.Action("/leagues/:id/delete", deleteLeague, showSeason)
	r.Page("/stores/:id/archive", showArchive)

	r.Page("/leagues/:id/history", showHistory)
	r.Page("/stores/:id/history", showStoreHistory)
}
