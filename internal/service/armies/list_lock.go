package armies

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/openplay"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Ready lets a player, or staff for them, lock their list in order to begin a game.
// Once every player of the match has, with a list or without, the lists are shown.
// In open play it agrees to the player's game, if they have just one to play.
func (s *Service) Ready(ctx context.Context, actor auth.Actor, slot Slot) (view.ArmyList, error) {
	return s.change(ctx, actor, slot, func(e *txn.Edit, at entry) error {
		if games := at.week.GamesToPlay(slot.Player); len(games) == 1 {
			return at.ready(e, games[0])
		}
		return at.ready(e, "")
	})
}

// ReadyFor is Ready, and agrees to the match that is named and to no other. With none named it agrees to none.
func (s *Service) ReadyFor(ctx context.Context, actor auth.Actor, slot Slot, matchID string) (view.ArmyList, error) {
	return s.change(ctx, actor, slot, func(e *txn.Edit, at entry) error { return at.ready(e, matchID) })
}

func (at entry) ready(e *txn.Edit, matchID string) error {
	if err := at.requireReadiable(); err != nil {
		return err
	}
	lock := at.week.Lock(at.player.ID)
	switch {
	case matchID != "" && !slices.Contains(at.week.GamesToPlay(lock.PlayerID), matchID):
		return fault.Invalid("match", "Name a game that this player has still to play in round %d.", lock.Round)
	case at.week.Challenged(lock.PlayerID, matchID):
		if err := openplay.Agree(e, lock.Round, matchID, at.week.SeatHolder(lock.PlayerID)); err != nil {
			return err
		}
	case lock.Ready:
		return nil
	}
	lock.Ready, lock.Unlocked = true, false
	at.week.Audit(e, audit.ListLocked, lock.PlayerID)
	return lists.StoreLock(e, lock)
}

func (at entry) requireReadiable() error {
	if err := at.requireCharge(); err != nil {
		return err
	}
	if at.week.Round() > at.League.CurrentRound {
		return fault.Conflict("round_not_paired", "Round %d is not paired yet, so there is no game to be ready for.", at.week.Round())
	}
	return nil
}

// Unlock lets staff give a player leave to change a locked list, until the player is ready again or reports.
func (s *Service) Unlock(ctx context.Context, actor auth.Actor, slot Slot) (view.ArmyList, error) {
	return s.change(ctx, actor, slot, func(e *txn.Edit, at entry) error {
		if err := at.Role.RequireStaff(); err != nil || !at.week.Locked(at.player) {
			return err
		}
		lock := at.week.Lock(slot.Player)
		lock.Ready, lock.Unlocked = false, true
		at.week.Audit(e, audit.ListUnlocked, slot.Player)
		return lists.StoreLock(e, lock)
	})
}

// Approve lets staff accept a list as it is for this round, and for later ones whose limit is no lower. That answers its questions.
func (s *Service) Approve(ctx context.Context, actor auth.Actor, slot Slot) (view.ArmyList, error) {
	return s.change(ctx, actor, slot, func(e *txn.Edit, at entry) error {
		if err := at.Role.RequireStaff(); err != nil {
			return err
		}
		if err := at.requireCharge(); err != nil {
			return err
		}
		standing := at.week.List(slot.Player)
		if standing == nil {
			return fault.Conflict("no_list", "%s has registered no list.", at.player.Name)
		}
		if lists.Accepted(standing, e.League.Settings, slot.Round) {
			return nil
		}
		list := *standing
		list.Approved, list.Units = true, slices.Clone(list.Units)
		for i, unit := range list.Units {
			if unit.Unit.Models == 0 {
				return fault.Conflict("squad_size_missing", "Edit the list first, to say how many models %s has.", unit.Unit.Label())
			}
			list.Units[i].Questions = nil
		}
		at.week.Audit(e, audit.ListApproved, slot.Player)
		return at.week.Store(e, list)
	})
}
