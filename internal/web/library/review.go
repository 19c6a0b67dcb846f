package library

import (
	"fmt"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/internal/web/visit"
	"github.com/muster/muster/league/cards"
)

func showImport(v *visit.Visit) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	return v.Render(s.page("Import cards"), importPage(v.Form, s))
}

func importCards(v *visit.Visit) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	in := cards.ImportInput{Ruleset: s.ruleset, File: v.Upload("file").Content}
	for _, system := range v.Uploads("game_system") {
		in.GameSystem = system.Content
	}
	imported, err := visit.Apply(v, v.App.Cards.Import, s.store.ID, in)
	if err != nil {
		return err
	}
	if s, err = askedShelf(v); err != nil {
		return err
	}
	v.Form = preselected(s)
	return v.Render(s.page("Check the import"), reviewPage(v.Form, s, &imported))
}

func showReview(v *visit.Visit) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	if v.Form.Fresh() {
		v.Form = preselected(s)
	}
	return v.Render(s.page("Cards waiting"), reviewPage(v.Form, s, nil))
}

// preselected returns a review form in which the cards with no open question are ticked.
func preselected(s shelf) *form.Form {
	f := form.Blank()
	var ready []string
	for _, c := range s.waiting() {
		if len(c.Questions) == 0 {
			ready = append(ready, c.ID)
		}
	}
	f.Set("cards", ready...)
	return f
}

func reviewCards(v *visit.Visit) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	in := cards.ReviewInput{Discard: v.Form.Filled("discard")}
	for _, c := range s.waiting() {
		// Typing a squad's size chooses it too.
		size := modelsField(c.ID)
		if v.Form.Has("cards", c.ID) || v.Form.Get("discard") == "all" || (!in.Discard && v.Form.Filled(size)) {
			v.Form.Alias(fmt.Sprintf("cards[%d].models", len(in.Cards)), size)
			in.Cards = append(in.Cards, cards.Reviewed{ID: c.ID, Models: v.Form.OptionalInt(size)})
		}
	}
	if _, err := visit.Apply(v, v.App.Cards.Review, s.store.ID, in); err != nil {
		return err
	}
	did := "Approved "
	if in.Discard {
		did = "Discarded "
	}
	return v.Done(s.path(), did+ui.Count(len(in.Cards), "card", "cards")+".")
}

func modelsField(cardID string) string { return "models." + cardID }
