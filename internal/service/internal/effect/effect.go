// Package effect holds every preview to one rule. A preview is the real change, rolled back, with a
// fingerprint of its input and effect. A commit that carries a fingerprint is refused unless it has the same.
package effect

import (
	"context"
	"errors"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Outdated is the code of a commit that differs from its preview.
const Outdated = "preview_outdated"

// Preview runs a use case as far as the end of its first write, and rolls that back. It
// returns what the write did, and its result. Input is all that the caller asked for.
func Preview[T any](ctx context.Context, input []byte, useCase func(context.Context) (T, error)) (change view.Change, result T, err error) {
	w := newWatcher(input, func(seen view.Change, written any) error {
		change = seen
		result, _ = written.(T) // a use case that reshapes its write's result shows none
		return nil
	})
	unwritten, err := useCase(txn.Watched(database.Rehearsal(ctx), w))
	switch {
	case err == nil:
		// The use case found nothing to write.
		return w.change(), unwritten, nil
	case errors.Is(err, database.ErrRehearsed):
		return change, result, nil
	}
	return view.Change{}, unwritten, err
}

// Commit runs a use case, and refuses it if it differs from the preview that gave the
// fingerprint. Without a fingerprint it only runs it.
func Commit[T any](ctx context.Context, input []byte, fingerprint string, useCase func(context.Context) (T, error)) (T, error) {
	if fingerprint == "" {
		return useCase(ctx)
	}
	return CommitIf(ctx, input, func(seen view.Change) bool { return seen.Fingerprint == fingerprint }, useCase)
}

// CommitIf runs a use case, and refuses it as outdated unless expected accepts what it does.
func CommitIf[T any](ctx context.Context, input []byte, expected func(view.Change) bool, useCase func(context.Context) (T, error)) (T, error) {
	if txn.IsWatched(ctx) {
		var none T
		return none, fault.Invalid("preview", "Give this in the query or in the body, not in both.")
	}
	return useCase(txn.Watched(ctx, newWatcher(input, func(seen view.Change, _ any) error {
		if !expected(seen) {
			return fault.Conflict(Outdated, "This is no longer what the preview showed, so nothing was saved. Look at it again.")
		}
		return nil
	})))
}
