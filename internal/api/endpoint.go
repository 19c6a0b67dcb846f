package api

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/view"
)

// endpoint is a use case fitted to HTTP. Params is a struct with huma's path and
// query tags. Body is a struct read from JSON, an upload, or none.
type endpoint[Params, Body, Result any] struct {
	run      func(context.Context, auth.Actor, Params, Body) (Result, error)
	revision func(Result) string
	// fingerprint is set for a route that previews the one at its path less /preview.
	fingerprint func(*Result) *string
}

// none stands for no parameters, or no body.
type none struct{}

// ByID is the {id} of a path. Parameters are exported because huma skips an
// embedded struct that is not.
type ByID struct {
	ID string `path:"id"`
}

// Paged is the query of a list.
type Paged struct {
	Cursor string `query:"cursor" doc:"The next_cursor of the page before."`
	Limit  int    `query:"limit" minimum:"1" doc:"The most items wanted: 100 if absent. A page never holds more than 500."`
}

func (p Paged) page() view.PageRequest {
	return view.PageRequest{Cursor: p.Cursor, Limit: min(p.Limit, view.MaxPageSize)}
}

type pagedByID struct {
	ByID
	Paged
}

// withETag lets callers revalidate a result whose revision changes whenever it does.
func (e endpoint[Params, Body, Result]) withETag(revision func(Result) string) endpoint[Params, Body, Result] {
	e.revision = revision
	return e
}

// withFingerprint ties the fingerprint in a preview's result to the request that commits it.
func (e endpoint[Params, Body, Result]) withFingerprint(field func(*Result) *string) endpoint[Params, Body, Result] {
	e.fingerprint = field
	return e
}

// The rest of this file fits each shape of use case, and is named for what it
// takes after the actor. takesParams and takesParamsAndBody fit any shape.

func takesParamsAndBody[P, B, R any](run func(context.Context, auth.Actor, P, B) (R, error)) endpoint[P, B, R] {
	return endpoint[P, B, R]{run: run}
}

func takesParams[P, R any](run func(context.Context, auth.Actor, P) (R, error)) endpoint[P, none, R] {
	return takesParamsAndBody(func(ctx context.Context, actor auth.Actor, params P, _ none) (R, error) {
		return run(ctx, actor, params)
	})
}

func takesNothing[R any](run func(context.Context, auth.Actor) (R, error)) endpoint[none, none, R] {
	return takesParams(func(ctx context.Context, actor auth.Actor, _ none) (R, error) {
		return run(ctx, actor)
	})
}

func takesID[R any](run func(context.Context, auth.Actor, string) (R, error)) endpoint[ByID, none, R] {
	return takesParams(func(ctx context.Context, actor auth.Actor, params ByID) (R, error) {
		return run(ctx, actor, params.ID)
	})
}

func takesPage[R any](run func(context.Context, auth.Actor, view.PageRequest) (R, error)) endpoint[Paged, none, R] {
	return takesParams(func(ctx context.Context, actor auth.Actor, params Paged) (R, error) {
		return run(ctx, actor, params.page())
	})
}

func takesIDAndPage[R any](run func(context.Context, auth.Actor, string, view.PageRequest) (R, error)) endpoint[pagedByID, none, R] {
	return takesParams(func(ctx context.Context, actor auth.Actor, params pagedByID) (R, error) {
		return run(ctx, actor, params.ID, params.page())
	})
}

func takesBody[B, R any](run func(context.Context, auth.Actor, B) (R, error)) endpoint[none, B, R] {
	return takesParamsAndBody(func(ctx context.Context, actor auth.Actor, _ none, body B) (R, error) {
		return run(ctx, actor, body)
	})
}

func takesIDAndBody[B, R any](run func(context.Context, auth.Actor, string, B) (R, error)) endpoint[ByID, B, R] {
	return takesParamsAndBody(func(ctx context.Context, actor auth.Actor, params ByID, body B) (R, error) {
		return run(ctx, actor, params.ID, body)
	})
}
