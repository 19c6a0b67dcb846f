// Package attendance holds the use cases of who is there to be paired: drops,
// absences, check-in, awarded byes, stand-ins and avoid lists.
package attendance

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of attendance.
type Service struct {
	db *database.DB
}

// New returns the use cases of attendance.
func New(db *database.DB) *Service { return &Service{db: db} }

// List gives staff the attendance of a league's players, in the order in which they joined.
func (s *Service) List(ctx context.Context, actor auth.Actor, leagueID string, page view.PageRequest) (view.Page[view.Attendance], error) {
	return txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Page[view.Attendance], error) {
		describe, err := describer(scope, scope.InLeague)
		if err != nil {
			return view.Page[view.Attendance]{}, err
		}
		return query.Page(query.Players(scope.Tx).Where("league_id = ?", leagueID).Where(model.IsEntrant), query.OldestFirst("players"), page, describe)
	})
}

// Get gives a player's attendance to them or to staff.
func (s *Service) Get(ctx context.Context, actor auth.Actor, playerID string) (view.Attendance, error) {
	leagueID, err := txn.LeagueOf[model.Player](ctx, s.db, "player", playerID)
	if err != nil {
		return view.Attendance{}, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Attendance, error) {
		player, err := ownPlayer(scope, playerID)
		if err != nil {
			return view.Attendance{}, err
		}
		return show(scope, player)
	})
}

// change runs fn for staff or the player themself, and returns the attendance that results.
func (s *Service) change(ctx context.Context, actor auth.Actor, playerID string, fn func(*txn.Edit, *model.Player) error) (view.Attendance, error) {
	leagueID, err := txn.LeagueOf[model.Player](ctx, s.db, "player", playerID)
	if err != nil {
		return view.Attendance{}, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Attendance, error) {
		player, err := ownPlayer(e.Scope, playerID)
		if err != nil {
			return view.Attendance{}, err
		}
		if e.League.Status == league.Finished {
			return view.Attendance{}, errFinished
		}
		if err := fn(e, player); err != nil {
			return view.Attendance{}, err
		}
		return show(e.Scope, player)
	})
}

var errFinished = fault.Conflict("league_finished", "The league has finished.")

// ownPlayer returns a player to themself or to staff.
func ownPlayer(s *txn.Scope, playerID string) (*model.Player, error) {
	if !slices.ContainsFunc(s.Role.Players, func(p model.Player) bool { return p.ID == playerID }) {
		if err := s.Role.RequireStaff(); err != nil {
			return nil, err
		}
	}
	return query.FindPlayer(s.Tx, playerID)
}

func show(s *txn.Scope, player *model.Player) (view.Attendance, error) {
	describe, err := describer(s, func() *gorm.DB { return s.Where("player_id = ?", player.ID) })
	if err != nil {
		return view.Attendance{}, err
	}
	return describe(player), nil
}

// describer loads the attendance of the players that among selects, and
// returns a function that builds the view of one of them.
func describer(s *txn.Scope, among func() *gorm.DB) (func(*model.Player) view.Attendance, error) {
	lists, err := query.ReadLists(among)
	if err != nil {
		return nil, err
	}
	if !s.Role.Staff {
		clear(lists.Avoid)
	}
	placed, err := placedNow(s, among)
	return func(p *model.Player) view.Attendance {
		return view.Attendance{
			Player: query.Player(p), CheckedIn: p.CheckedIn, Placed: placed[p.ID], Table: p.KeptTable,
			SitsOut: append([]int{}, lists.SitsOut[p.ID]...), Byes: append([]int{}, lists.Byes[p.ID]...),
			Avoid: append([]string{}, lists.Avoid[p.ID]...),
		}
	}, err
}

func placedNow(s *txn.Scope, among func() *gorm.DB) (map[string]bool, error) {
	var seated, free []string
	games := s.InLeague().Model(&model.Match{}).Select("id").Where("round = ?", s.League.CurrentRound)
	if err := among().Model(&model.Seat{}).Where("match_id IN (?)", games).Pluck("player_id", &seated).Error; err != nil {
		return nil, err
	}
	err := among().Model(&model.Bye{}).Where("round = ?", s.League.CurrentRound).Pluck("player_id", &free).Error
	placed := make(map[string]bool, len(seated))
	for _, id := range append(seated, free...) {
		placed[id] = true
	}
	return placed, err
}
