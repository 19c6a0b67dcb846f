// Package queue holds the organiser's queue: all that needs a person, gathered
// from a list of small sources in a fixed number of queries.
package queue

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of the queue.
type Service struct {
	db *database.DB
}

// New returns the use cases of the queue.
func New(db *database.DB) *Service { return &Service{db: db} }

// StoreQueue returns what needs a person in any league of a store, to its staff.
func (s *Service) StoreQueue(ctx context.Context, actor auth.Actor, storeID string) (view.Queue, error) {
	return txn.Read(ctx, s.db, func(tx *database.Tx) (view.Queue, error) {
		if _, err := access.OwnStore(tx, actor, storeID); err != nil {
			return view.Queue{}, err
		}
		r := reach{Tx: tx, actor: actor, storeID: storeID}
		if err := tx.Where("store_id = ? AND archived_at IS NULL", storeID).Find(&r.leagues).Error; err != nil {
			return view.Queue{}, err
		}
		return r.gather()
	})
}

// LeagueQueue returns what needs a person in one league, to its staff and volunteers.
func (s *Service) LeagueQueue(ctx context.Context, actor auth.Actor, leagueID string) (view.Queue, error) {
	return txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Queue, error) {
		return reach{Tx: scope.Tx, actor: actor, leagues: []model.League{*scope.League}, volunteer: scope.Role.Volunteer}.gather()
	})
}
