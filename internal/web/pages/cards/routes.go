// Package cards holds the pages of a store's unit cards: the list, the editor,
// importing a file, exporting a pack, the review of cards that are waiting, and what their skills do.
package cards

import (
	"net/url"

	"github.com/muster/muster/internal/web/importing"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
)

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page("/stores/:id/cards", showLibrary)
	editorRoutes(r, "/stores/:id/cards/new", newCard)
	importing.Routes(r, "/stores/:id/cards/import", cardsImport)
	r.Form("/stores/:id/cards/review", showReview, reviewCards)
	r.Form("/stores/:id/cards/own", showOwn, answerOwn)
	r.Page("/stores/:id/cards/export", exportPack)
	r.Page("/stores/:id/cards/skills", showSkills)
	r.Form("/stores/:id/cards/explain", showExplainer, explain)
	r.Action("/stores/:id/cards/samples", addSamples, showLibrary)
	r.Page("/cards/:id", showCard)
	editorRoutes(r, "/cards/:id/edit", editedCard)
	editorRoutes(r, "/cards/:id/copy", copiedCard)
	r.Action("/cards/:id/remove", removeCard, showCard)
}

// libraryPath returns the address of a store's cards for one ruleset, or of a page below it.
func libraryPath(storeID, ruleset string, below ...string) string {
	return paths.Store(storeID, append([]string{"cards"}, below...)...) + "?ruleset=" + url.QueryEscape(ruleset)
}

// oddsPath returns the address of the calculator, with a store's cards to choose from.
func oddsPath(storeID, ruleset string) string {
	return paths.Odds + "?" + url.Values{"store": {storeID}, "ruleset": {ruleset}}.Encode()
}

func cardPath(id string) string { return "/cards/" + url.PathEscape(id) }
