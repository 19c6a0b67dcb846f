// Package people holds the pages of a person across leagues: their own games and
// private link, a store's list of regulars, and erasure.
package people

import (
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
)

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page("/p/:token", openLink)
	r.Page(paths.MyGames, showGames)
	r.Action("/me/use/:id", usePlayer, showGames)
	r.Action("/me/forget/:id", askToForget, showGames)

	r.Page("/stores/:id/people", listRegulars)
	r.Page("/people/:id", showRegular)
	r.Action("/people/:id/email", saveEmail, showRegular)
	r.Action("/people/:id/link", showPersonLink, showRegular)
	r.Form("/people/:id/erase", showErasure, erase)
	r.Form("/people/:id/merge", showMerge, merge)
	r.Action("/people/:id/unmerge", unmerge, showRegular)
	r.Form("/mentions/:id", showMention, passMention)
}
