package cards

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league/view"
)

// editor is the form of one card. It is built up over several posts, and kept as a draft between them.
type editor struct {
	shelf
	title string
	// start fills the form at first. If it has an id, saving replaces that card.
	start view.Card
}

// editorRoutes adds an editor's page. Each has a path of its own, since a path has one draft.
func editorRoutes(r *request.Router, path string, open func(*request.Request) (editor, error)) {
	serve := func(handle func(editor, *request.Request) error) request.Handler {
		return func(v *request.Request) error {
			e, err := open(v)
			if err != nil {
				return err
			}
			return handle(e, v)
		}
	}
	r.DraftForm(path, serve(editor.show), serve(editor.save))
}

func newCard(v *request.Request) (editor, error) {
	s, err := askedShelf(v)
	return editor{shelf: s, title: "New card", start: view.Card{Faction: v.Query("faction")}}, err
}

func copiedCard(v *request.Request) (editor, error) {
	c, err := v.App.Cards.Get(v.Context(), v.Actor, v.ID())
	if err != nil {
		return editor{}, err
	}
	s, err := openShelf(v, c.Store, c.Ruleset)
	c.ID, c.Unit.ID, c.Unit.Name = "", "", "Copy of "+c.Unit.Label()
	c.Questions = slices.DeleteFunc(c.Questions, func(q view.CardQuestion) bool { return !q.Required })
	return editor{shelf: s, title: "New card", start: c}, err
}

func editedCard(v *request.Request) (editor, error) {
	c, err := v.App.Cards.Get(v.Context(), v.Actor, v.ID())
	if err != nil {
		return editor{}, err
	}
	if !c.MayEdit {
		return editor{}, fault.Forbidden("Only staff can change a card once it has been approved.")
	}
	s, err := openShelf(v, c.Store, c.Ruleset)
	return editor{shelf: s, title: "Edit " + c.Unit.Label(), start: c}, err
}

func (e editor) show(v *request.Request) error {
	if v.Form.Fresh() {
		fill(v.Form, e.start)
	}
	return v.Render(e.page(e.title), editorPage(v.Form, e))
}

func (e editor) save(v *request.Request) (err error) {
	if rearrange(v.Form, e.shelf) {
		if err := v.Form.Err(); err != nil {
			return err
		}
		return v.KeepDraft()
	}
	var saved view.Card
	if in := read(v.Form, e.ruleset); e.start.ID == "" {
		saved, err = request.Apply(v, v.App.Cards.Create, e.store.ID, in)
	} else {
		saved, err = request.Apply(v, v.App.Cards.Update, e.start.ID, in)
	}
	if err != nil {
		return err
	}
	return v.Done(cardPath(saved.ID), "The card is saved.")
}
