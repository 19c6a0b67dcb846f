package attendance

import (
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// maxAvoid is room for a club.
const maxAvoid = 200

// AttendanceUpdate names what to change about how a player is paired.
type AttendanceUpdate struct { //nolint:revive // The API's schemas are named after types, without their packages.
	StandIn *bool     `json:"stand_in,omitempty" doc:"A stand-in plays only to even the field, and is not ranked."`
	Table   *int      `json:"table,omitempty" doc:"The table that the player keeps in every round, this one included; 0 for none."`
	Avoid   *[]string `json:"avoid,omitempty" doc:"Player ids. It replaces the list, and holds both ways."`
}

// Update lets staff mark a stand-in, give a player a table to keep, or say whom they are
// kept apart from. Rounds that are already paired keep their pairings.
func (s *Service) Update(ctx context.Context, actor auth.Actor, playerID string, in AttendanceUpdate) (view.Attendance, error) {
	return s.change(ctx, actor, playerID, func(e *txn.Edit, player *model.Player) error {
		if err := e.Role.RequireStaff(); err != nil {
			return err
		}
		if err := entrants.RequireEntrant(e.Scope, player); err != nil {
			return err
		}
		if in.Table != nil {
			if err := keepTable(e, player, *in.Table); err != nil {
				return err
			}
		}
		if in.Avoid != nil {
			if err := setAvoid(e, playerID, *in.Avoid); err != nil {
				return err
			}
		}
		if in.StandIn == nil || *in.StandIn == player.StandIn {
			return nil
		}
		action, consequence := audit.PlayerMadeRanked, "%s enters the standings at once, with every game that they have played."
		if player.StandIn = *in.StandIn; player.StandIn {
			action, consequence = audit.PlayerMadeStandIn, "%s leaves the standings at once, and can win no place. Their opponents keep their results."
		}
		if e.League.CurrentRound > 0 {
			e.Say(consequence, playerID)
		}
		e.Audit(action, playerID, "")
		return e.Model(player).Update("stand_in", player.StandIn).Error
	})
}

func setAvoid(e *txn.Edit, playerID string, others []string) error {
	if len(others) > maxAvoid {
		return fault.Invalid("avoid", "Give at most %d players.", maxAvoid)
	}
	if i := slices.Index(others, playerID); i >= 0 {
		return fault.Invalid(fmt.Sprintf("avoid[%d]", i), "A player cannot avoid themself.")
	}
	players, err := playersByID(e.Scope)
	if err != nil {
		return err
	}
	if err := players.check("avoid", others); err != nil {
		return err
	}
	others = slices.Compact(slices.Sorted(slices.Values(others)))
	var before []string
	if err := e.Model(&model.Avoidance{}).Where("player_id = ?", playerID).Pluck("other_id", &before).Error; err != nil {
		return err
	}
	if slices.Sort(before); slices.Equal(before, others) {
		return nil
	}
	if err := e.Where("player_id = ? OR other_id = ?", playerID, playerID).Delete(&model.Avoidance{}).Error; err != nil {
		return err
	}
	var rows []model.Avoidance
	for _, other := range others {
		rows = append(rows,
			model.Avoidance{LeagueID: e.League.ID, PlayerID: playerID, OtherID: other},
			model.Avoidance{LeagueID: e.League.ID, PlayerID: other, OtherID: playerID})
	}
	// Who is on the list is private, and erasing one of them must leave no trace of it.
	e.Audit(audit.PlayerAvoidListChanged, playerID, fmt.Sprintf("(%d → %d on the list)", len(before), len(others)))
	return model.Insert(e.DB, rows)
}

// entrants are a league's players, by id.
type entered map[string]*model.Player

func playersByID(s *txn.Scope) (entered, error) {
	var rows []model.Player
	err := s.InLeague().Where(model.IsEntrant).Find(&rows).Error
	players := make(entered, len(rows))
	for i := range rows {
		players[rows[i].ID] = &rows[i]
	}
	return players, err
}

// check refuses a field of the input that lists anyone else.
func (players entered) check(field string, playerIDs []string) error {
	if i := slices.IndexFunc(playerIDs, func(id string) bool { return players[id] == nil }); i >= 0 {
		return fault.Invalid(fmt.Sprintf("%s[%d]", field, i), "The league has no player with this id.")
	}
	return nil
}
