package request

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/http/throttle"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
)

// RequireStaff keeps a page that only staff can use from everybody else. It is a
// courtesy: the use case behind the page decides for itself.
func (v *Request) RequireStaff(staff bool) error {
	switch {
	case staff:
		return nil
	case v.Actor.Account == "":
		return fault.Unauthenticated("This page is for the store's staff.")
	}
	return fault.Forbidden("This page is for the store's staff.")
}

// refusal returns what the visitor may know of err, and makes its status the
// reply's. The server's request log gets whatever is hidden.
func (v *Request) refusal(err error) *fault.Error {
	refusal := fault.From(err)
	v.logHidden(err)
	if refusal.RetryAfter > 0 {
		v.c.Header("Retry-After", strconv.Itoa(refusal.RetryAfter))
	}
	v.status = refusal.Status
	return refusal
}

// countMiss counts a refusal as a guess if the visitor showed a secret, in the address or a cookie, to no avail.
func (v *Request) countMiss(err error) error {
	secret := v.Param("token") + v.Param("key")
	if secret == "" && v.Actor.Anonymous() {
		secret = strings.Join(v.tokens(), " ")
	}
	if secret == "" || !fault.Unknown(err) {
		return err
	}
	return throttle.Miss(v.Context(), secret, err)
}

func (v *Request) fail(err error) {
	refusal := v.refusal(v.countMiss(err))
	signIn := paths.SignIn
	if v.c.Request.Method == http.MethodGet && v.Param("token") == "" {
		signIn = paths.SignInThen(v.c.Request.URL.RequestURI())
	}
	content := failure(refusal, v.Actor, signIn)
	if fault.Passing(refusal) {
		content = outage(refusal, v.c.Request.Method == http.MethodGet)
	}
	v.renderFailure(refusal, content)
}

func (v *Request) renderFailure(refusal *fault.Error, content templ.Component) {
	v.Form, v.resumed = form.Blank(), false
	if v.Render(ui.Page{Title: failureTitle(refusal), Width: ui.Narrow}, content) != nil {
		v.c.String(refusal.Status, "%s", refusal.Message)
	}
}

func failureTitle(refusal *fault.Error) string {
	if fault.Passing(refusal) {
		return "Back in a moment"
	}
	switch refusal.Status {
	case http.StatusUnauthorized:
		return "Who is there?"
	case http.StatusForbidden:
		return "Not allowed"
	case http.StatusNotFound:
		return "Not found"
	case http.StatusTooManyRequests:
		return "Too many tries"
	}
	return "That did not work"
}

func tooLargeFor(limit int64) error {
	size := fmt.Sprintf("%d KB", limit>>10)
	if limit >= 1<<20 {
		size = fmt.Sprintf("%d MB", limit>>20)
	}
	return fault.New(http.StatusRequestEntityTooLarge, "too_large",
		"The form is larger than the limit of "+size+". Go back and shorten it, or choose a smaller file.")
}
