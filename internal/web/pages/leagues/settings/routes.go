// Package settings holds the forms that create a league, and change its settings and its scoring.
package settings

import "github.com/muster/muster/internal/web/request"

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Form("/stores/:id/leagues/new", showNew, createLeague)
	r.Form("/leagues/:id/settings", showSettings, updateLeague)
	r.Form("/leagues/:id/scoring", showScoring, saveScoring)
}
