package request

import (
	"errors"
	"maps"
	"net/http"
	"os"

	"github.com/gin-gonic/gin"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/http/bodylimit"
	"github.com/muster/muster/internal/http/throttle"
	"github.com/muster/muster/internal/web/form"
)

// Handler answers a request. An error that it returns is shown to the visitor as
// far as fault.From allows.
type Handler func(*Request) error

// Router adds pages to a server.
type Router struct {
	routes  gin.IRoutes
	app     *app.App
	origins *http.CrossOriginProtection
}

// NewRouter returns a router that adds to routes.
func NewRouter(routes gin.IRoutes, a *app.App) *Router {
	origins := http.NewCrossOriginProtection()
	// A proxy may rewrite Host. A base URL is always a valid origin.
	_ = origins.AddTrustedOrigin(a.Links.String())
	return &Router{routes: routes, app: a, origins: origins}
}

// Page adds a page, which changes no league.
func (r *Router) Page(path string, show Handler) {
	r.routes.GET(path, func(c *gin.Context) { Serve(c, r.app, show) })
}

// Form adds a page whose form is sent to its own address.
func (r *Router) Form(path string, show, save Handler) {
	r.Page(path, show)
	r.Action(path, save, show)
}

// Action adds the target of a form. Where save is refused, show draws the page
// that the form was on again, with what was typed and what is wrong with it.
func (r *Router) Action(path string, save, show Handler) {
	r.routes.POST(path, func(c *gin.Context) {
		r.receive(c, func(v *Request) error { return r.submit(v, save, show) })
	})
}

// LargeForm is Form for more bytes than the server reads of just anybody's
// request. It reads them once admit has let the visitor through.
func (r *Router) LargeForm(path string, bytes int64, admit, show, save Handler) {
	r.Page(path, show)
	r.routes.POST(path, func(c *gin.Context) {
		r.receive(c, func(v *Request) error {
			if err := admit(v); err != nil {
				return err
			}
			bodylimit.Raise(c.Writer, c.Request, bytes)
			return r.submit(v, save, show)
		})
	})
}

// receive is Serve for a form, which an outage does not lose.
func (r *Router) receive(c *gin.Context, handle Handler) {
	v, err := attempt(c, r.app, handle)
	switch {
	case err == nil:
	// The outage may have come before the form was read. One from another site is not offered again.
	case fault.From(err).Status == http.StatusServiceUnavailable && (v.sent != nil || r.readForm(v) == nil):
		v.offerAgain(err)
	default:
		v.fail(err)
	}
}

func (r *Router) submit(v *Request, save, show Handler) error {
	err := throttle.Upload(v.Context(), v.body(), func() error { return r.readForm(v) }, func() error { return v.orAsk(save) })
	if v.sent == nil {
		return err // the form could not be read, so there is none to show again
	}
	// After an outage the form must keep its key, since the write may have been made.
	if err == nil || fault.Is(err, "not_found") || fault.Passing(err) {
		return err
	}
	v.Form.Refuse(v.refusal(err))
	return show(v)
}

func (r *Router) checkOrigin(request *http.Request) error {
	if r.origins.Check(request) != nil {
		return fault.New(http.StatusForbidden, "cross_site", "This form was sent from another site, so it was refused.")
	}
	return nil
}

func (r *Router) readForm(v *Request) error {
	request := v.c.Request
	if err := r.checkOrigin(request); err != nil {
		return err
	}
	err := v.parseForm()
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return tooLargeFor(tooLarge.Limit)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return fault.New(http.StatusRequestTimeout, "too_slow", "The form took too long to arrive. Go back and send it again.")
	}
	if err != nil {
		return fault.New(http.StatusBadRequest, "unreadable_form", "The form could not be read. Go back and send it again.")
	}
	v.Form, v.sent = form.Posted(request.PostForm), maps.Clone(request.PostForm)
	return nil
}

// Serve answers a request with a handler, as whoever its cookies say is asking.
func Serve(c *gin.Context, a *app.App, handle Handler) {
	if v, err := attempt(c, a, orShown(handle)); err != nil {
		v.fail(err)
	}
}

func attempt(c *gin.Context, a *app.App, handle Handler) (v *Request, err error) {
	c.Header("Cache-Control", "no-store")
	v = &Request{App: a, Form: form.Blank(), c: c, status: http.StatusOK}
	if v.Actor, err = a.Accounts.Authenticate(v.Context(), v.tokens()...); err != nil {
		v.unchecked = true
		return v, err
	}
	throttle.Identify(v.Context(), v.Actor)
	return v, handle(v)
}
