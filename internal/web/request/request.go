// Package request is the machinery of a page request: who is asking, the form that
// they sent, and how a page, a redirect or a refusal is sent back.
package request

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"
	"github.com/gin-gonic/gin"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// Request is one request for a page.
type Request struct {
	App   *app.App
	Actor auth.Actor
	// Form holds what was posted, or is blank for a page to fill.
	Form *form.Form

	c       *gin.Context
	status  int
	uploads map[string][]view.File
	// sent is the form as it arrived, whatever a handler has made of Form since.
	sent url.Values
	// unchecked is set where the cookies could not be looked up.
	unchecked bool
	// atOnce is set by AnswerAtOnce.
	atOnce bool
	// unfinished is set once this request has kept a draft or drawn a page, and resumed where Form came from one.
	unfinished, resumed bool
	// question is set by AskBefore, and rehearsed is what History would say of its act.
	question  *Question
	rehearsed []string
	// newSecret is the stash's secret, where this reply gives the browser its first.
	newSecret string
}

// Context returns the request's context.
func (v *Request) Context() context.Context { return v.c.Request.Context() }

// Param returns a named part of the route.
func (v *Request) Param(name string) string { return v.c.Param(name) }

// ID returns the route's :id.
func (v *Request) ID() string { return v.Param("id") }

// Query returns a parameter of the address.
func (v *Request) Query(name string) string { return v.c.Query(name) }

// Queries returns every parameter of the address.
func (v *Request) Queries() url.Values { return v.c.Request.URL.Query() }

// PageRequest asks for the part of a list that ui.More linked to.
func (v *Request) PageRequest() view.PageRequest { return view.PageRequest{Cursor: v.Query("cursor")} }

// frameBytes is room for the layout around a page.
const frameBytes = 4 << 10

// Render sends a page. Nothing is written unless all of it could be drawn.
func (v *Request) Render(page ui.Page, content templ.Component) error {
	if v.resumed {
		content = templ.Join(content, draftNote())
	}
	// The list of problems stands first, but needs the labels of the fields below it.
	body, err := templ.ToGoHTML(v.Context(), content)
	if err != nil {
		return err
	}
	frame := ui.Frame{
		Staff:   v.Actor.Account != "",
		Player:  len(v.Actor.People) > 0,
		Visitor: v.visitor(),
		Flash:   v.takeFlash(),
		Refused: v.Form.Refused(),
	}
	if v.unchecked {
		// An outage must not look like being signed out. The frame holds only links.
		frame.Staff, frame.Player, frame.Unchecked = v.SessionToken() != "", v.remembersPlayer(), true
	}
	document := bytes.NewBuffer(make([]byte, 0, len(body)+frameBytes))
	if err := ui.Layout(page, frame, templ.Join(v.Form.Problems(), templ.Raw(body))).Render(v.Context(), document); err != nil {
		return err
	}
	return v.send(document.Bytes())
}

// visitor returns a word that differs between callers and says nothing of them. It is empty for a stranger.
func (v *Request) visitor() string {
	if v.Actor.Anonymous() {
		return ""
	}
	return auth.HashToken(v.Actor.Account + strings.Join(v.Actor.People, ""))[:8]
}

// Text sends plain text, for a script to read.
func (v *Request) Text(text string) error {
	v.c.String(v.status, "%s", text)
	return nil
}

// Redirect sends the browser to another page.
func (v *Request) Redirect(path string) error {
	// http.Redirect would clean the path, after it has been checked.
	v.c.Header("Location", path)
	v.c.AbortWithStatus(http.StatusSeeOther)
	return nil
}

// Done sends the browser to another page, or to the one that the form names with
// form.ReturnTo, which will say what was done.
func (v *Request) Done(path, message string) error {
	if v.Form.Filled(form.ReturnField) {
		path = paths.Local(v.Form.Text(form.ReturnField))
	}
	v.setFlash(message)
	return v.Redirect(path)
}

// All gathers every part of a list.
func All[T any](list func(view.PageRequest) (view.Page[T], error)) ([]T, error) {
	var items []T
	for request := (view.PageRequest{Limit: view.MaxPageSize}); ; {
		page, err := list(request)
		items = append(items, page.Items...)
		if err != nil || page.NextCursor == "" {
			return items, err
		}
		request.Cursor = page.NextCursor
	}
}
