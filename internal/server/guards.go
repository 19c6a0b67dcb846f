package server

import (
	"fmt"
	"io"
	"net/http"
	"runtime/debug"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/muster/muster/internal/api"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/http/bodylimit"
	"github.com/muster/muster/internal/http/links"
)

const (
	// maxBodyBytes is the default limit on a request's body. A route may
	// lower it, or raise it for a caller that it trusts.
	maxBodyBytes = 8 << 20
	// maxDiscardBytes is how much of a refused body is read and thrown away.
	maxDiscardBytes = 64 << 20
)

// contentSecurityPolicy allows nothing from other sites. It allows data: images
// because Pico, the style sheet, draws its form controls with them.
const contentSecurityPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// These pages alone may run WebAssembly.
const trackerPages, playPage = "/matches/:id/tracker", "/play"

func secureHeaders(base links.Base) gin.HandlerFunc {
	return func(c *gin.Context) {
		c.Header("Content-Security-Policy", contentSecurityPolicy)
		if strings.HasPrefix(c.FullPath(), trackerPages) || c.FullPath() == playPage {
			c.Header("Content-Security-Policy", contentSecurityPolicy+"; script-src 'self' 'wasm-unsafe-eval'")
		}
		c.Header("X-Content-Type-Options", "nosniff")
		// Private links must not reach other sites. Under "no-referrer" a form would
		// post "Origin: null", which over plain HTTP looks like a forgery.
		c.Header("Referrer-Policy", "same-origin")
		if base.Secure() {
			c.Header("Strict-Transport-Security", "max-age=31536000")
		}
	}
}

func limitBody(c *gin.Context) {
	body := c.Request.Body
	bodylimit.Set(c.Writer, c.Request, maxBodyBytes)
	c.Next()
	// Many clients read no reply until they have sent everything, and would see
	// a broken connection in place of the reason.
	if c.Writer.Status() == http.StatusRequestEntityTooLarge {
		_, _ = io.CopyN(io.Discard, body, maxDiscardBytes)
	}
	c.Request.Body = body
}

// recoverPanics stands in for gin's recovery, which logs the path and cookies.
func recoverPanics(c *gin.Context) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		err := fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		if api.Owns(c.Request.URL.Path) && !c.Writer.Written() {
			api.Fail(c, err)
			return
		}
		_ = c.Error(err)
		c.Abort()
		if !c.Writer.Written() {
			c.String(http.StatusInternalServerError, "%s", fault.From(err).Message)
		}
	}()
	c.Next()
}
