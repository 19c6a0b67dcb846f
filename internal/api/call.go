package api

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/http/throttle"
	"github.com/muster/muster/internal/version"
)

const (
	idempotencyHeader = "Idempotency-Key"
	maxIdempotencyKey = 255
)

// call is one request, and who makes it.
type call struct {
	*gin.Context
	actor auth.Actor
	token string
	// preview is set if the call is to store nothing.
	preview bool
}

type callKey struct{}

func callIn(ctx context.Context) *call {
	current, _ := ctx.Value(callKey{}).(*call)
	return current
}

// authenticate runs before anything is validated, so that a caller without a
// good token hears that first. Cookies are not read: no other site can make a
// browser call the API as its user.
func (r *router) authenticate(at route) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		current := &call{Context: humagin.Unwrap(ctx)}
		current.Header("Cache-Control", "no-store")
		if err := r.identify(current, at); err != nil {
			Fail(current.Context, err)
			return
		}
		throttle.Identify(current.Request.Context(), current.actor)
		next(huma.WithValue(ctx, callKey{}, current))
	}
}

func (r *router) identify(c *call, at route) (err error) {
	header := c.GetHeader("Authorization")
	if header == "" && at.anonymous {
		return nil
	}
	scheme, token, _ := strings.Cut(header, " ")
	if c.token = strings.TrimSpace(token); !strings.EqualFold(scheme, "Bearer") || c.token == "" {
		return fault.Unauthenticated(`Send a token in the header "Authorization: Bearer TOKEN".`)
	}
	c.actor, err = r.app.Accounts.Authenticate(c.Request.Context(), c.token)
	if err == nil && c.actor.Anonymous() {
		return throttle.Miss(c.Request.Context(), c.token,
			fault.Unauthenticated("This token is not known. It may have expired, or been replaced or revoked."))
	}
	return err
}

// countMiss counts a refusal as a guess if it is of a secret in the address or the body.
func (c *call) countMiss(at route, body []byte, err error) error {
	if (at.callers == secretHolder || c.Query("token") != "") && fault.Unknown(err) {
		return throttle.Miss(c.Request.Context(), c.Request.URL.RequestURI()+string(body), err)
	}
	return err
}

// refuse returns err in the form that huma writes out.
func (c *call) refuse(err error) error { return problemOf(c.Context, err) }

// alreadyHas tags the reply with all that its bytes depend on, and reports
// whether the caller holds that version.
func (c *call) alreadyHas(view, revision string) bool {
	tag := `"` + version.Build() + "." + view + "." + revision + `"`
	// The tag is weak, because the reply may or may not be compressed.
	c.Header("ETag", "W/"+tag)
	c.Header("Cache-Control", "private, no-cache")
	for _, header := range c.Request.Header.Values("If-None-Match") {
		for held := range strings.SplitSeq(header, ",") {
			if held = strings.TrimSpace(held); strings.HasSuffix(held, tag) || held == "*" {
				return true
			}
		}
	}
	return false
}

// once runs a use case, unless the call is a POST that repeats an earlier one.
func once[T any](ctx context.Context, receipts *idempotency.Receipts, body []byte, run func(context.Context) (T, error)) (T, error) {
	c := callIn(ctx)
	key := c.GetHeader(idempotencyHeader)
	if c.Request.Method != http.MethodPost || key == "" {
		return run(ctx)
	}
	if len(key) > maxIdempotencyKey {
		var nothing T
		return nothing, fault.Invalid(idempotencyHeader, "Use at most %d characters.", maxIdempotencyKey)
	}
	address := []byte(c.Request.URL.RequestURI() + "\n")
	return idempotency.Once(ctx, receipts, idempotency.Request{Caller: c.actor, Key: key, Content: address, Body: body}, run)
}

// canonical drops the white space and the order of keys, in which a client's
// retry may differ from its first attempt. That takes many times a body's size
// in memory, so a file larger than any JSON body must be sent again byte for byte.
func canonical(body []byte) []byte {
	var value any
	if len(body) > reportLimit || json.Unmarshal(body, &value) != nil {
		return body
	}
	sorted, _ := json.Marshal(value) // what has just been decoded can be encoded
	return sorted
}
