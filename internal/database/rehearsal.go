package database

import (
	"context"
	"errors"
)

// ErrRehearsed is what a write that worked returns in a [Rehearsal].
var ErrRehearsed = errors.New("only a preview")

type rehearsalKey struct{}

// Rehearsal returns a context in which every write is rolled back.
func Rehearsal(ctx context.Context) context.Context {
	return context.WithValue(ctx, rehearsalKey{}, true)
}

// unlessRehearsed makes fn fail at its end if ctx is a rehearsal's.
func unlessRehearsed(ctx context.Context, fn func(*Tx) error) func(*Tx) error {
	if ctx.Value(rehearsalKey{}) == nil {
		return fn
	}
	return func(tx *Tx) error {
		if err := fn(tx); err != nil {
			return err
		}
		return ErrRehearsed
	}
}
