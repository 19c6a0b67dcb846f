package tracker

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Opened is a tracked game as it is shown, and as the core takes it.
type Opened struct {
	view.Tracker
	Core play.Game
}

// Open is Get for a caller that will work out taps of its own.
func (s *Service) Open(ctx context.Context, actor auth.Actor, matchID string) (Opened, error) {
	t, err := txn.Read(ctx, s.db, func(tx *database.Tx) (*table, error) { return s.open(tx, actor, matchID) })
	if err != nil {
		return Opened{}, err
	}
	return t.opened()
}

func (t *table) opened() (Opened, error) {
	shown, err := t.show()
	core := t.game
	if !core.Started() {
		core.Setup = t.playable()
	}
	return Opened{Tracker: shown, Core: core}, err
}
