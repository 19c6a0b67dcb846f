// Package previews shows what any use case would do, and holds its commit to that.
// The use case must do all its work in one write, since only the database can be rolled back.
package previews

import (
	"context"

	"github.com/muster/muster/internal/service/internal/effect"
	"github.com/muster/muster/league/view"
)

// Outdated is the code of a commit that differs from its preview.
const Outdated = effect.Outdated

// Of returns what a use case would do and return, and stores nothing. Input is all that the caller asked for.
func Of[T any](ctx context.Context, input []byte, useCase func(context.Context) (T, error)) (view.Change, T, error) {
	return effect.Preview(ctx, input, useCase)
}

// Commit runs a use case, unless its input or effect is not that of the preview with this fingerprint.
// An empty fingerprint asks nothing.
func Commit[T any](ctx context.Context, input []byte, fingerprint string, useCase func(context.Context) (T, error)) (T, error) {
	return effect.Commit(ctx, input, fingerprint, useCase)
}

// CommitIf runs a use case that had no preview, unless expected refuses what it does.
func CommitIf[T any](ctx context.Context, expected func(view.Change) bool, useCase func(context.Context) (T, error)) (T, error) {
	return effect.CommitIf(ctx, nil, expected, useCase)
}

// Bind ties the fingerprint that a use case's own preview gave to the input with which its commit will come.
func Bind(fingerprint string, input []byte) string { return effect.Bind(fingerprint, input) }
