package request

import (
	"context"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/previews"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

const (
	// answerField is the button of the page that asks first. Its value is the preview's fingerprint.
	answerField = "fingerprint"
	// editField is the button that leads from that page back to the form.
	editField = "change_it"
)

// Question is the wording of the page that asks first.
type Question struct {
	// Title is such as "Close round 3?", and Button such as "Close it". Lead may say more.
	Title, Lead, Button string
	Danger              bool
	// Back is where those go who think better of it.
	Back ui.Link
	// Edit, if set, draws the form again, for those who want to change what they entered.
	Edit Handler
	// Own are the fields that an act's Detail draws. The rest of the form is carried unseen.
	Own []string
}

// Asked is an act of staff whose effect they see first.
type Asked[T any] struct {
	Question
	// Do calls the use case, which must do all its work in one write.
	Do func(context.Context) (T, error)
	// Done answers once the act has been committed.
	Done func(T) error
	// Detail, if set, draws what the use case would return, inside the form and in place of the list of games.
	Detail func(T) templ.Component
	// Unless, if set, reports whether an effect is too plain to ask about.
	Unless func(view.Change) bool
}

// NothingToSay is an [Asked.Unless] for an everyday act, which asks only if it has a consequence to tell of.
func NothingToSay(change view.Change) bool { return len(change.Sentences) == 0 }

// AskFirst shows what an act would do, and commits it when that page is confirmed. If by then the
// form or the effect differs, it shows the page afresh. It serves a GET too, and then commits nothing.
func AskFirst[T any](v *Request, act Asked[T]) error {
	if v.Form.Filled(editField) && act.Edit != nil {
		return act.Edit(v)
	}
	if v.question != nil {
		// AskBefore has said that the act destroys something, so it is always asked about.
		act.Question, act.Unless, v.question = *v.question, nil, nil
	}
	if err := v.Form.Err(); err != nil {
		return err
	}
	// Browsers change the line ends of a hidden field.
	fields := strings.ReplaceAll(v.Form.Values(answerField, editField).Encode(), "%0D", "")
	input := []byte(v.c.Request.URL.Path + "?" + fields)
	if v.answered() || v.c.Request.Method == http.MethodPost && act.Unless != nil {
		result, err := Write(v, func(ctx context.Context) (T, error) {
			if v.answered() {
				return previews.Commit(ctx, input, v.Form.Text(answerField), act.Do)
			}
			return previews.CommitIf(ctx, act.Unless, act.Do)
		})
		switch {
		case err == nil:
			return act.Done(result)
		case !fault.Is(err, previews.Outdated):
			return err
		case v.answered():
			v.status = http.StatusConflict
		}
	}
	change, result, err := previews.Of(v.Context(), input, act.Do)
	if err != nil {
		return err
	}
	if act.Detail == nil {
		return v.ask(act.Question, change.Fingerprint, ui.Change(change))
	}
	change.GamesBefore, change.GamesAfter = nil, nil
	return v.ask(act.Question, change.Fingerprint, templ.Join(act.Detail(result), ui.Change(change)))
}

// AskPlainly is AskFirst for an act whose question says all that it does. It calls do once that is confirmed.
func AskPlainly(v *Request, q Question, do Handler) error {
	if v.Form.Filled(editField) && q.Edit != nil {
		return q.Edit(v)
	}
	if v.answered() {
		return do(v)
	}
	return v.ask(q, "yes", templ.NopComponent)
}

func (v *Request) answered() bool {
	return v.c.Request.Method == http.MethodPost && v.Form.Filled(answerField)
}

func (v *Request) ask(q Question, answer string, effect templ.Component) error {
	page := ui.Page{Title: q.Title, Lead: q.Lead, Back: q.Back}
	carried := v.Form.Values(append([]string{answerField, editField}, q.Own...)...)
	return v.Render(page, askPage(q, v.c.Request.URL.RequestURI(), carried, answer, v.status == http.StatusConflict, effect))
}
