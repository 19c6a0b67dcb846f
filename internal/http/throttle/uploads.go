package throttle

import (
	"context"

	"github.com/muster/muster/internal/fault"
)

const (
	// receivedAtOnce bounds the uploads of one caller that are in memory. It leaves room to retry one that has stalled.
	receivedAtOnce = 3
	// unpackedAtOnce bounds the memory that reading uploads takes, which can be 200 MB each.
	unpackedAtOnce = 2
	// smallBody is the most bytes that cost little whatever they hold, unless they are a file.
	smallBody = 128 << 10
)

// turns has a place for each holder of a turn.
type turns chan struct{}

// Body is what a request says of its body.
type Body struct {
	// Length is -1 if it is not known.
	Length int64
	// File marks a body that has a file in it, which may be compressed.
	File bool
}

// TakesTurns reports whether the body is one that [Upload] makes wait.
func (b Body) TakesTurns() bool { return b.File || b.Length < 0 || b.Length > smallBody }

// Upload calls receive, which reads a request's body, and then work. For a file or a large
// body, the first waits its turn among the caller's own, so that a slow line holds up
// nobody else, and the second waits for one of the whole server's.
func Upload(ctx context.Context, body Body, receive, work func() error) error {
	var own, shared turns
	unpack := work
	if body.TakesTurns() {
		unpack = func() error { return collectingSooner(work) }
		_ = withCaller(ctx, func(c caller) error {
			own, shared = c.ownTurns(), c.unpacking
			return nil
		})
	}
	return own.run(ctx, func() error {
		if err := receive(); err != nil {
			return err
		}
		return shared.run(ctx, unpack)
	})
}

func (c caller) ownTurns() turns {
	own, found := c.receiving.Get(c.self())
	if !found {
		own = make(turns, receivedAtOnce)
		c.receiving.Add(c.self(), own)
	}
	return own
}

// run does not wait if there are no turns to take.
func (t turns) run(ctx context.Context, do func() error) error {
	if t != nil {
		select {
		case t <- struct{}{}:
			defer func() { <-t }()
		case <-ctx.Done():
			return fault.Busy(context.Cause(ctx))
		}
	}
	return do()
}
