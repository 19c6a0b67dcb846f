package txn

import (
	"context"
	"fmt"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
)

// Watcher is told what a write does, for a preview or for a commit that is held to one.
type Watcher interface {
	// Edit must call edit, which changes the league and saves it.
	Edit(s *Scope, edit func() error) error
	Audited(entries ...model.AuditEntry)
	Say(sentence string)
	Show(value any)
	// End is given the use case's result before the commit, which its error stops.
	End(tx *database.Tx, result any) error
}

type watcherKey struct{}

// Watched returns a context whose writes are told to w.
func Watched(ctx context.Context, w Watcher) context.Context {
	return context.WithValue(ctx, watcherKey{}, w)
}

// IsWatched reports whether ctx has a watcher.
func IsWatched(ctx context.Context) bool { return ctx.Value(watcherKey{}) != nil }

func watcherOf(tx *database.Tx) Watcher {
	if w, ok := tx.Statement.Context.Value(watcherKey{}).(Watcher); ok {
		return w
	}
	return unwatched{}
}

// Say tells a preview of a consequence that the league's games and standings do not show.
// Players' ids in it become their names. It is stored nowhere, and must not hold the present time.
func Say(tx *database.Tx, format string, args ...any) {
	watcherOf(tx).Say(fmt.Sprintf(format, args...))
}

// Show holds a commit to a value that its preview's page draws for itself. Its JSON is
// compared, apart from the transaction's time and ids other than those of the league's players.
func Show(tx *database.Tx, value any) { watcherOf(tx).Show(value) }

type unwatched struct{}

func (unwatched) Edit(_ *Scope, edit func() error) error { return edit() }
func (unwatched) Audited(...model.AuditEntry)            {}
func (unwatched) Say(string)                             {}
func (unwatched) Show(any)                               {}
func (unwatched) End(*database.Tx, any) error            { return nil }
