package request

import (
	"context"
	"errors"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/service/previews"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// errUnasked is what Write returns in place of a write that has yet to be confirmed.
var errUnasked = errors.New("not confirmed yet")

// AskBefore has the handler's next Write ask first, for an act that destroys something. Title is such as
// "Remove the photo?", loss says what goes, and back is the address for those who think better of it.
func (v *Request) AskBefore(title, loss, button, back string) {
	if v.Form.Filled(form.ReturnField) {
		back = paths.Local(v.Form.Text(form.ReturnField))
	}
	if about := v.Form.Text(form.AboutField); about != "" {
		loss = about + ". " + loss
	}
	v.question = &Question{Title: title, Lead: loss, Button: button, Danger: true, Back: ui.Link{Label: "Back", URL: back}}
}

// ForgetQuestion asks before a phone forgets its player.
func ForgetQuestion(back string) Question {
	return Question{
		Title: "Make this phone forget?", Lead: "It takes the private link to get back in. If that is lost, staff can give another.",
		Button: "Forget", Danger: true, Back: ui.Link{Label: "Back", URL: back},
	}
}

// rehearse tries a write and rolls it back, so that nobody is asked to confirm what would be refused.
func rehearse[T any](v *Request, write func(context.Context) (T, error)) error {
	change, _, err := previews.Of(v.Context(), nil, write)
	if err != nil {
		return err
	}
	v.rehearsed = change.History
	return errUnasked
}

// orAsk answers with the question that AskBefore set, where save stopped at it.
func (v *Request) orAsk(save Handler) error {
	if err := save(v); !errors.Is(err, errUnasked) {
		return err
	}
	var named templ.Component = templ.NopComponent
	if len(v.rehearsed) > 0 {
		named = ui.Change(view.Change{History: v.rehearsed})
	}
	return v.ask(*v.question, "yes", named)
}
