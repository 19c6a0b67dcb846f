package api

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/http/bodylimit"
	"github.com/muster/muster/internal/http/throttle"
)

// route is the outside of an operation: where it is, and who may knock.
type route struct {
	method, path string
	// name is the operation's id, from which generated clients name their methods.
	name, summary string
	status        int
	anonymous     bool
	tagged        bool
	previews      bool
	bodyLimit     int64
	// admit, if set, is asked about the caller before the body is read.
	admit admission
	// accepted and sent are the media types of a file in the request and in the reply.
	accepted, sent []string
	shape          reflect.Type
	// callers and example are for the document alone.
	callers audience
	example string
}

// at begins a route such as "POST /stores/{id}/leagues". It needs a token and
// answers 200, or 204 where the use case has nothing to report.
func at(pattern, name, summary string) route {
	method, path, _ := strings.Cut(pattern, " ")
	return route{method: method, path: path, name: name, summary: summary, bodyLimit: defaultBodyLimit}
}

// creates makes the route answer 201.
func (r route) creates() route {
	r.status = http.StatusCreated
	return r
}

// public lets a caller without a token through to the use case, which may still refuse.
func (r route) public() route {
	r.anonymous = true
	return r
}

// like gives an example of the JSON body, where its required fields alone would make a poor one.
func (r route) like(body string) route {
	r.example = body
	return r
}

// upTo changes the size of the largest body that the route reads.
func (r route) upTo(bytes int64) route {
	r.bodyLimit = bytes
	return r
}

// admission refuses a caller who may not send a large body for the thing with that id.
type admission func(ctx context.Context, actor auth.Actor, id string) error

// upToFor is upTo for more than the server reads of just anybody's request.
func (r route) upToFor(bytes int64, admit admission) route {
	r.bodyLimit, r.admit = bytes, admit
	return r
}

// add serves an endpoint at a route, and describes both in the OpenAPI document.
func add[Params, Body, Result any](r *router, at route, serve endpoint[Params, Body, Result]) {
	body := newBodyReader[Body](r.huma.OpenAPI().Components.Schemas, at.bodyLimit)
	at.tagged = serve.revision != nil
	operation := r.describe(at, body.describe(at))
	operation.Middlewares = huma.Middlewares{r.authenticate(at), gatherQuery, readPreview(at)}

	register(r.huma, operation, func(ctx context.Context, params *Params) (result Result, err error) {
		call := callIn(ctx)
		if at.admit != nil {
			if err := at.admit(ctx, call.actor, call.Param("id")); err != nil {
				return result, call.refuse(err)
			}
			bodylimit.Raise(call.Writer, call.Request, at.bodyLimit)
		}
		var streamed Body
		if file, ok := any(&streamed).(*longUpload); ok {
			// Its use case takes turns by itself, once the file has arrived.
			if err = file.open(call.Request); err == nil {
				result, err = serve.run(ctx, call.actor, *params, streamed)
			}
			if err != nil {
				return result, call.refuse(err)
			}
			return result, nil
		}
		var content []byte
		err = throttle.Upload(ctx, throttle.Body{Length: call.Request.ContentLength, File: at.accepted != nil}, func() (err error) {
			content, err = body.receive(call.Request)
			return err
		}, func() error {
			input, identity, err := body.decode(call.Request, content)
			if err == nil {
				result, err = perform(ctx, r, at, identity, func(ctx context.Context) (Result, error) {
					return serve.answer(ctx, call, *params, input, identity)
				})
			}
			return err
		})
		if preview, ok := errors.AsType[*previewError](err); ok {
			return result, preview
		}
		if err != nil {
			return result, call.refuse(call.countMiss(at, content, err))
		}
		if at.tagged && call.alreadyHas(at.name, serve.revision(result)) {
			return result, huma.Status304NotModified()
		}
		return result, nil
	})
}
