package request

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/web/form"
)

// Write runs a use case that changes something, unless the form has problems.
// The same form sent again gets the first result, less any secret.
func Write[T any](v *Request, write func(context.Context) (T, error)) (T, error) {
	if err := v.Form.Err(); err != nil {
		var none T
		return none, err
	}
	if v.question != nil && !v.answered() {
		var none T
		return none, rehearse(v, write)
	}
	content := v.c.Request.URL.Path + "?" + v.c.Request.PostForm.Encode() + v.uploadDigests()
	request := idempotency.Request{Caller: v.Actor, Content: []byte(content)}
	if v.Form.Filled(form.KeyField) {
		// The content holds the form's key. Someone who goes back, changes a field
		// and sends the form again means a new request, not a clash with the old.
		request.Key = auth.HashToken(content)
	}
	return idempotency.Once(v.Context(), v.App.Receipts, request, write)
}

// Apply is Write for the usual use case, which takes an id and an input.
func Apply[In, Out any](v *Request, useCase func(context.Context, auth.Actor, string, In) (Out, error), id string, in In) (Out, error) {
	return Write(v, func(ctx context.Context) (Out, error) { return useCase(ctx, v.Actor, id, in) })
}

// Create is Write for a use case that takes only an input.
func Create[In, Out any](v *Request, useCase func(context.Context, auth.Actor, In) (Out, error), in In) (Out, error) {
	return Write(v, func(ctx context.Context) (Out, error) { return useCase(ctx, v.Actor, in) })
}

// Act is Write for a use case that takes only an id.
func Act[Out any](v *Request, useCase func(context.Context, auth.Actor, string) (Out, error), id string) (Out, error) {
	return Create(v, useCase, id)
}
