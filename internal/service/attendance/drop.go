package attendance

import (
	"cmp"
	"context"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Drop lets a player, or staff, end their part in a league. Their results stand. A game that they have
// yet to play stays open, and its other players are told.
func (s *Service) Drop(ctx context.Context, actor auth.Actor, playerID string) (view.Attendance, error) {
	return s.change(ctx, actor, playerID, func(e *txn.Edit, player *model.Player) error {
		if player.Dropped {
			return nil
		}
		e.Audit(audit.PlayerDropped, playerID, "")
		return leave(e, player)
	})
}

// leave drops a player. Their unplayed games are not ruled on yet, since one may have been
// played and not reported, and staff may rather find its other player a new opponent.
func leave(e *txn.Edit, player *model.Player) error {
	player.Dropped = true
	if err := e.Model(player).Update("dropped", true).Error; err != nil {
		return err
	}
	var unplayed []model.Match
	seated := e.Model(&model.Seat{}).Select("match_id").Where("player_id = ?", player.ID)
	if err := e.Where("id IN (?) AND status = ?", seated, matches.Open).Order("seq").Find(&unplayed).Error; err != nil || len(unplayed) == 0 {
		return err
	}
	for _, match := range unplayed {
		e.Audit(audit.MatchPlayerLeft, match.ID, fmt.Sprintf("Round %d, table %d", match.Round, match.TableNumber))
		txn.Say(e.Tx, "Their game in round %d, at table %d, has not been played. Its other players are told, and it waits in the queue.", match.Round, match.TableNumber)
	}
	return schedule.WatchNow(e)
}

// DisqualifyInput says why staff disqualify a player.
type DisqualifyInput struct {
	Reason string `json:"reason" doc:"It goes in the league's history, which only staff can read."`
}

// Disqualify lets staff drop a player, rank them below everyone and take them out of
// the prizes, even once the league has finished. Their opponents' results stand.
func (s *Service) Disqualify(ctx context.Context, actor auth.Actor, playerID string, in DisqualifyInput) (view.Attendance, error) {
	return entrants.Change(ctx, s.db, actor, playerID, func(e *txn.Edit, player *model.Player) (view.Attendance, error) {
		var fields validate.Fields
		reason := fields.Reason("reason", in.Reason)
		if err := fields.Err(); err != nil {
			return view.Attendance{}, err
		}
		if !player.Disqualified {
			e.Audit(audit.PlayerDisqualified, playerID, "("+reason+")")
			if err := disqualify(e, player); err != nil {
				return view.Attendance{}, err
			}
		}
		return show(e.Scope, player)
	})
}

func disqualify(e *txn.Edit, player *model.Player) error {
	player.Disqualified, player.DroppedFirst = true, player.Dropped
	if err := e.Model(player).Select("disqualified", "dropped_first").Updates(player).Error; err != nil || player.Dropped {
		return err
	}
	return leave(e, player)
}

// Reinstate lets staff undo a disqualification or, if there is none, a drop. A player who was left out of
// the current round is paired with whoever has the bye; if nobody has, they wait for the next round.
func (s *Service) Reinstate(ctx context.Context, actor auth.Actor, playerID string) (view.Attendance, error) {
	return entrants.Change(ctx, s.db, actor, playerID, func(e *txn.Edit, player *model.Player) (view.Attendance, error) {
		if err := reinstate(e, player); err != nil {
			return view.Attendance{}, err
		}
		return show(e.Scope, player)
	})
}

func reinstate(e *txn.Edit, player *model.Player) error {
	erased, err := model.Exists(e.Model(&model.Person{}).Where("id = ? AND erased_at IS NOT NULL", player.PersonID))
	switch {
	case err != nil:
		return err
	case player.Disqualified:
		e.Audit(audit.PlayerRequalified, player.ID, "")
		player.Dropped = player.DroppedFirst || erased && e.League.ClosedAt == nil
	case e.League.Status == league.Finished:
		return errFinished
	case !player.Dropped:
		return nil
	case erased:
		return access.ErrErased
	default:
		e.Audit(audit.PlayerReinstated, player.ID, "")
		player.Dropped = false
	}
	player.Disqualified, player.DroppedFirst = false, false
	if !player.Dropped {
		if err := cmp.Or(entrants.RequireRoomToReturn(e.Scope, player), giveUpTakenTable(e, player)); err != nil {
			return err
		}
	}
	if err := e.Model(player).Select("dropped", "disqualified", "dropped_first", "kept_table").Updates(player).Error; err != nil || player.Dropped || player.TeamID != nil {
		return err
	}
	return pairings.Admit(e, player.ID, false)
}
