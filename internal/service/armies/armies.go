// Package armies holds the use cases of army lists: registering one from the
// library, a roster file or text; locking it; and showing it to those who may see it.
package armies

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of army lists.
type Service struct {
	db *database.DB
}

// New returns the use cases of army lists.
func New(db *database.DB) *Service { return &Service{db: db} }

// Slot is the place of one list: a player, and a round of their league.
type Slot struct {
	Player string
	Round  int
}

// entry is a slot as the caller finds it.
type entry struct {
	*txn.Scope
	week   *lists.Week
	player *model.Player
}

func loadWeek(s *txn.Scope, round int, playerIDs ...string) (*lists.Week, error) {
	if round < 1 || round > s.League.LastRound() {
		return nil, fault.NotFound("round")
	}
	return lists.Load(s, round, playerIDs...)
}

func enter(s *txn.Scope, slot Slot) (entry, error) {
	player, err := query.FindPlayer(s.Tx, slot.Player)
	if err != nil {
		return entry{}, err
	}
	if player.IsTeam {
		return entry{}, fault.Conflict("is_team", "%s is a team. Each of its members has a list of their own.", player.Name)
	}
	week, err := loadWeek(s, slot.Round, player.ID)
	return entry{Scope: s, week: week, player: player}, err
}

// look runs fn on a slot of a league that the actor may read.
func look[T any](ctx context.Context, db *database.DB, actor auth.Actor, slot Slot, fn func(entry) (T, error)) (none T, err error) {
	leagueID, err := txn.LeagueOf[model.Player](ctx, db, "player", slot.Player)
	if err != nil {
		return none, err
	}
	return txn.View(ctx, db, actor, leagueID, func(s *txn.Scope) (T, error) {
		at, err := enter(s, slot)
		if err != nil {
			return none, err
		}
		return fn(at)
	})
}

// change runs fn on a slot under its league's lock, and returns the list as it then is.
func (s *Service) change(ctx context.Context, actor auth.Actor, slot Slot, fn func(*txn.Edit, entry) error) (none view.ArmyList, err error) {
	if actor.Anonymous() {
		return none, access.ErrSignIn
	}
	leagueID, err := txn.LeagueOf[model.Player](ctx, s.db, "player", slot.Player)
	if err != nil {
		return none, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.ArmyList, error) {
		at, err := enter(e.Scope, slot)
		if err == nil {
			err = fn(e, at)
		}
		if err == nil {
			at, err = enter(e.Scope, slot)
		}
		if err != nil {
			return none, err
		}
		return at.showStanding()
	})
}

var (
	errNotYours = fault.Forbidden("Only its player and the store's staff can do this to a list.")
	errRival    = fault.Forbidden("This is your opponent's list, and it is still hidden. Another member of staff can do this.")
	errLocked   = fault.Conflict("list_locked", "This list is locked. Staff can unlock it.")
)

// requireCharge refuses everyone except the list's own player, and staff who may see the list.
func (at entry) requireCharge() error {
	switch {
	case at.Actor.Anonymous():
		return access.ErrSignIn
	case at.week.Owns(at.player.ID):
		return nil
	case !at.Role.Staff:
		return errNotYours
	case !at.week.Visible(at.player):
		return errRival
	}
	return nil
}

// requireEditable lets staff past a lock, except on their own list, which they must unlock first.
func (at entry) requireEditable() error {
	if err := at.requireCharge(); err != nil {
		return err
	}
	if at.week.Owns(at.player.ID) && at.week.Locked(at.player) {
		return errLocked
	}
	return nil
}
