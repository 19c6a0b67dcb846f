package request

import (
	"net/url"

	"github.com/muster/muster/internal/database/stash"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/form"
)

// discardField is the button that throws a draft away.
const discardField = "discard_draft"

// DraftForm is Form for one that is built up over several posts. Its page opens on
// what KeepDraft last kept, until save is done and leads elsewhere.
func (r *Router) DraftForm(path string, show, save Handler) {
	r.Page(path, func(v *Request) error {
		if err := v.resumeDraft(); err != nil {
			return err
		}
		return show(v)
	})
	r.Action(path, func(v *Request) error { return v.saveDraftForm(save) }, show)
}

// KeepDraft keeps the form as it now stands, and sends the browser back to it.
func (v *Request) KeepDraft() error {
	if err := v.StashDraft(); err != nil {
		return err
	}
	return v.Redirect(v.addressShowing(""))
}

// StashDraft is KeepDraft for a handler that answers with a page of its own.
func (v *Request) StashDraft() error {
	if v.Actor.Anonymous() {
		return fault.Unauthenticated("Sign in, or open your private link, to work on this form.")
	}
	v.unfinished = true
	return v.App.Stash.Put(v.Context(), v.Actor, v.stashKey(v.c.Request.URL.Path), []byte(v.Form.Encode()))
}

// Resumed reports whether the form is a kept draft, and was not posted with this request.
func (v *Request) Resumed() bool { return v.resumed }

func (v *Request) resumeDraft() error {
	draft, err := v.stashed(v.c.Request.URL.Path)
	if err != nil || draft == nil {
		return err
	}
	values, err := url.ParseQuery(string(draft))
	v.Form, v.resumed = form.Posted(values), true
	return err
}

func (v *Request) saveDraftForm(save Handler) error {
	if v.Form.Filled(discardField) {
		if err := v.dropDraft(); err != nil {
			return err
		}
		return v.Done(v.addressShowing(""), "The draft is discarded.")
	}
	if err := save(v); err != nil || v.unfinished {
		return err
	}
	// The work is saved, so a draft that outlasts it is no reason to report a failure.
	if err := v.dropDraft(); err != nil {
		v.logHidden(err)
	}
	return nil
}

func (v *Request) dropDraft() error {
	return v.App.Stash.Drop(v.Context(), stash.Key{Secret: v.stashSecret(), Name: v.c.Request.URL.Path})
}
