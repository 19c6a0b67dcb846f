// Package deadlines holds what happens to games that are running out of time:
// reminders, reports that confirm themselves, extensions, holidays, and rulings
// on games that were never played.
package deadlines

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of deadlines.
type Service struct {
	db *database.DB
}

// New returns the use cases of deadlines.
func New(db *database.DB) *Service { return &Service{db: db} }

// changeMatch runs change on a match under its league's lock, and returns the match as it then is.
func (s *Service) changeMatch(ctx context.Context, actor auth.Actor, matchID string, change func(*txn.Edit, *matchstore.Game) error) (shown view.Arrangement, err error) {
	leagueID, err := s.leagueOf(ctx, actor, matchID)
	if err != nil {
		return shown, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Arrangement, error) {
		g, err := load(e.Scope, matchID)
		if err != nil {
			return shown, err
		}
		if err := change(e, g); err != nil {
			return shown, err
		}
		return arrangement(e.Scope, g)
	})
}

// load refuses a friendly. Nobody has to play one, and starting one must not show a stranger's contact.
func load(s *txn.Scope, matchID string) (*matchstore.Game, error) {
	g, err := matchstore.Load(s, matchID)
	if err == nil && g.Row.Friendly {
		return nil, fault.Conflict("match_friendly", "A friendly has no deadline, and is never ruled unplayed. If it will not be played, call it off.")
	}
	return g, err
}

func (s *Service) leagueOf(ctx context.Context, actor auth.Actor, matchID string) (string, error) {
	if actor.Anonymous() {
		return "", access.ErrSignIn
	}
	return txn.LeagueOf[model.Match](ctx, s.db, "match", matchID)
}

func playersOf(g *matchstore.Game) []string {
	playerIDs := make([]string, len(g.Seats))
	for i, seat := range g.Seats {
		playerIDs[i] = seat.PlayerID
	}
	return playerIDs
}
