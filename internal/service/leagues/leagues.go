// Package leagues holds the use cases of a league as a whole: creating it,
// its settings, its end, and what its organisers are told.
package leagues

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of leagues.
type Service struct {
	db *database.DB
}

// New returns the use cases of leagues.
func New(db *database.DB) *Service { return &Service{db: db} }

// Get returns a league with its schedule.
func (s *Service) Get(ctx context.Context, actor auth.Actor, leagueID string) (view.League, error) {
	return txn.View(ctx, s.db, actor, leagueID, show)
}

// Revision returns a word that changes whenever the league does, on whichever server.
func (s *Service) Revision(ctx context.Context, actor auth.Actor, leagueID string) (string, error) {
	return txn.Revision(ctx, s.db, actor, leagueID)
}

// List returns those of a store's leagues that the caller may read and that are not archived, newest first.
func (s *Service) List(ctx context.Context, actor auth.Actor, storeID string, page view.PageRequest) (view.Page[view.LeagueSummary], error) {
	return s.list(ctx, actor, storeID, false, page)
}

// Archived is List for the leagues that have been put away.
func (s *Service) Archived(ctx context.Context, actor auth.Actor, storeID string, page view.PageRequest) (view.Page[view.LeagueSummary], error) {
	return s.list(ctx, actor, storeID, true, page)
}

func (s *Service) list(ctx context.Context, actor auth.Actor, storeID string, archived bool, page view.PageRequest) (view.Page[view.LeagueSummary], error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (none view.Page[view.LeagueSummary], err error) {
		if _, err := model.Find[model.Store](tx.DB, "store", storeID); err != nil {
			return none, err
		}
		staff, err := access.IsStaff(tx, actor, storeID)
		if err != nil {
			return none, err
		}
		selection := tx.Where("store_id = ? AND (archived_at IS NOT NULL) = ?", storeID, archived)
		if !staff {
			entered := tx.Model(&model.Player{}).Select("league_id").Where("person_id IN (?)", access.People(tx, actor).Select("id"))
			selection = selection.Where("visibility = ? OR id IN (?)", league.Public, entered)
		}
		return query.Page(selection, query.NewestFirst("leagues"), page, query.Summary)
	})
}

// Audit returns every change to a league, newest first, to its staff.
func (s *Service) Audit(ctx context.Context, actor auth.Actor, leagueID string, page view.PageRequest) (view.Page[view.AuditEntry], error) {
	return txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Page[view.AuditEntry], error) {
		return query.Audit(scope.Tx, scope.Where("audit_entries.league_id = ?", leagueID), scope.Role.Volunteer, page)
	})
}

func show(s *txn.Scope) (view.League, error) {
	shown := view.League{LeagueSummary: query.Summary(s.League), Schedule: []view.ScheduledRound{}, Viewer: s.Role.Viewer(), Revision: s.League.Revision}
	players := s.InLeague().Model(&model.Player{}).Select("COUNT(*)").Where("NOT is_team")
	err := s.Raw("SELECT name, (?) FROM stores WHERE id = ?", players, s.League.StoreID).Row().Scan(&shown.StoreName, &shown.Players)
	if err != nil {
		return view.League{}, err
	}
	rounds, err := expectedRounds(s, &shown.LeagueSummary)
	for _, round := range rounds {
		if round.OpensAt != nil && round.ClosesAt != nil {
			shown.Schedule = append(shown.Schedule, view.ScheduledRound{Number: round.Number, OpensAt: *round.OpensAt, ClosesAt: *round.ClosesAt, Waits: round.Waits()})
		}
	}
	return shown, err
}
