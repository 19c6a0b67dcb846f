// Package reports holds the use cases of a match: reporting it, confirming or
// disputing a report, and the rulings of staff, previewed and undone. In their own match staff are
// players, and a ruling on it is a separate act, marked as such.
package reports

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// Service runs the use cases of matches.
type Service struct {
	db *database.DB
}

// New returns the use cases of matches.
func New(db *database.DB) *Service { return &Service{db: db} }

var errNotInMatch = fault.Forbidden("Only the players of this match and the store's staff can do this.")

// A league finishes without waiting for its friendlies, and its players cannot change the standings afterwards.
var errFinished = fault.Forbidden("The league has finished, so only staff can settle a friendly.")

// leagueOf returns the league of a match on which a known caller means to act.
func (s *Service) leagueOf(ctx context.Context, actor auth.Actor, matchID string) (string, error) {
	if actor.Anonymous() {
		return "", access.ErrSignIn
	}
	return txn.LeagueOf[model.Match](ctx, s.db, "match", matchID)
}

// party returns who the caller is to a match: a player's id, or matches.Staff.
func party(s *txn.Scope, g *matchstore.Game) (string, error) {
	if bool(g.Row.Friendly) && s.League.Status == league.Finished && !s.Role.Staff {
		return "", errFinished
	}
	if player := g.SeatOf(s); player != "" {
		return player, nil
	}
	if s.Role.Staff {
		return matches.Staff, nil
	}
	return "", errNotInMatch
}
