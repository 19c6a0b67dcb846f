// Package players holds the use cases of entering a league: by staff's hand, from a file, or by signing up.
package players

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of players.
type Service struct {
	db    *database.DB
	links links.Base
}

// New returns the use cases of players, whose private links begin with base.
func New(db *database.DB, base links.Base) *Service { return &Service{db: db, links: base} }

// WithStoredNames makes the use cases under a context give players' names as they were typed, without
// the numbers that tell namesakes apart. It is for programs, which go by ids, and for editing a name.
func WithStoredNames(ctx context.Context) context.Context { return namesake.AsStored(ctx) }

// List returns a league's players in the order in which they joined.
func (s *Service) List(ctx context.Context, actor auth.Actor, leagueID string, page view.PageRequest) (view.Page[view.Player], error) {
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Page[view.Player], error) {
		return query.Page(query.Players(scope.Tx).Where("league_id = ?", leagueID), query.OldestFirst("players"), page, query.Player)
	})
}

// Get returns one player to anyone who may read their league.
func (s *Service) Get(ctx context.Context, actor auth.Actor, playerID string) (view.Player, error) {
	leagueID, err := txn.LeagueOf[model.Player](ctx, s.db, "player", playerID)
	if err != nil {
		return view.Player{}, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Player, error) {
		player, err := query.FindPlayer(scope.Tx, playerID)
		if err != nil {
			return view.Player{}, err
		}
		return query.Player(player), nil
	})
}
