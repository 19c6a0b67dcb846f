package api

import (
	"context"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/previews"
	"github.com/muster/muster/league/view"
)

const (
	previewParameter     = "preview"
	fingerprintParameter = "fingerprint"
)

// previewable lets a caller see what the route would do, and hold the commit to that.
func (r route) previewable() route {
	r.previews = true
	return r
}

// Previewed is the reply to a preview.
type Previewed struct {
	view.Change
	Result any `json:"result" doc:"What the request would return. Ids and secrets that it would make are not the ones that the commit will."`
}

// previewError carries that reply, because huma takes one of another type than the route's in no other way.
type previewError struct{ Previewed }

func (*previewError) Error() string  { return "only a preview" }
func (*previewError) GetStatus() int { return http.StatusAccepted }

func readPreview(at route) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		c := callIn(ctx.Context())
		var err error
		if c.preview, err = c.wantsPreview(at); err != nil {
			Fail(c.Context, err)
			return
		}
		next(ctx)
	}
}

// wantsPreview reads the query. A route that has no preview refuses to be asked for one, since it would make the change.
func (c *call) wantsPreview(at route) (bool, error) {
	query := c.Request.URL.Query()
	for _, name := range []string{previewParameter, fingerprintParameter} {
		switch {
		case !query.Has(name) || c.Request.Method == http.MethodGet:
		case !at.previews:
			return false, fault.Invalid(name, "This route has no preview.")
		case query.Get(name) == "":
			return false, fault.Invalid(name, "Give it a value, or leave it out.")
		}
	}
	if !at.previews || !query.Has(previewParameter) {
		return false, nil
	}
	wanted, err := strconv.ParseBool(query.Get(previewParameter))
	if err != nil {
		return false, fault.Invalid(previewParameter, "Use true or false.")
	}
	return wanted, nil
}

// input is what a preview and its commit must have in common.
func (c *call) input(body []byte) []byte {
	query := c.Request.URL.Query()
	query.Del(previewParameter)
	query.Del(fingerprintParameter)
	method := c.Request.Method
	path, ownRoute := strings.CutSuffix(c.Request.URL.Path, "/preview")
	if ownRoute {
		method = http.MethodPost
	}
	if body = canonical(body); string(body) == "{}" {
		body = nil // A body whose fields are all optional may be left out.
	}
	return append([]byte(method+" "+path+"?"+query.Encode()+"\n"), body...)
}

// answer runs the use case, and ties any fingerprint in its result to the call's input.
func (e endpoint[Params, Body, Result]) answer(ctx context.Context, c *call, params Params, body Body, identity []byte) (Result, error) {
	result, err := e.run(ctx, c.actor, params, body)
	if err == nil && e.fingerprint != nil {
		field := e.fingerprint(&result)
		*field = previews.Bind(*field, c.input(identity))
	}
	return result, err
}

// perform runs a use case as the call asks: as a preview, held to one, or plainly.
func perform[T any](ctx context.Context, r *router, at route, body []byte, run func(context.Context) (T, error)) (result T, err error) {
	c := callIn(ctx)
	if c.preview {
		change, would, err := previews.Of(ctx, c.input(body), run)
		if err != nil {
			return result, err
		}
		return result, &previewError{Previewed{Change: change, Result: would}}
	}
	return once(ctx, r.app.Receipts, body, func(ctx context.Context) (T, error) {
		if fingerprint := c.Query(fingerprintParameter); at.previews && fingerprint != "" {
			return previews.Commit(ctx, c.input(body), fingerprint, run)
		}
		return run(ctx)
	})
}

func (r *router) describePreview(operation *huma.Operation) {
	operation.Parameters = append(operation.Parameters, &huma.Param{
		Name: previewParameter, In: "query", Schema: &huma.Schema{Type: huma.TypeBoolean},
		Description: "Stores nothing, and answers 202 with what the request would do.",
	}, &huma.Param{
		Name: fingerprintParameter, In: "query", Schema: &huma.Schema{Type: huma.TypeString},
		Description: "That of a preview. If the request or its effect now differs, the reply is 409 preview_outdated.",
	})
	operation.Responses = map[string]*huma.Response{strconv.Itoa(http.StatusAccepted): {
		Description: "A preview. Nothing is stored.",
		Content: map[string]*huma.MediaType{
			jsonType: {Schema: r.huma.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[Previewed](), true, "")},
		},
	}}
}
