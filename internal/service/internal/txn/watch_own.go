package txn

import "context"

// ShowingItself spares a watched write the comparison of its league before and after, which is slow for a
// large change and is made under the lock. The use case must then give [Show] all that it changes.
func ShowingItself(ctx context.Context) context.Context {
	if w, ok := ctx.Value(watcherKey{}).(Watcher); ok {
		return Watched(ctx, uncompared{w})
	}
	return ctx
}

type uncompared struct{ Watcher }

func (uncompared) Edit(_ *Scope, edit func() error) error { return edit() }
