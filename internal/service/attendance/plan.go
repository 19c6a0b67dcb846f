package attendance

import (
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// PlansInput says what a player does in some rounds. The others stay as they are.
type PlansInput struct {
	Rounds []RoundPlan `json:"rounds"`
}

// RoundPlan is what a player does in one round.
type RoundPlan struct {
	Round int       `json:"round"`
	Plan  view.Plan `json:"plan" doc:"play, sit_out, or bye for a bye that staff award."`
}

// Plan lets a player sit out rounds that are not yet paired, or take that back.
// Staff may also award byes, and change the current round, which is then mended.
func (s *Service) Plan(ctx context.Context, actor auth.Actor, playerID string, in PlansInput) (view.Attendance, error) {
	return s.change(ctx, actor, playerID, func(e *txn.Edit, player *model.Player) error {
		if err := entrants.RequireEntrant(e.Scope, player); err != nil {
			return err
		}
		for i, planned := range in.Rounds {
			field := fmt.Sprintf("rounds[%d]", i)
			if slices.ContainsFunc(in.Rounds[:i], func(p RoundPlan) bool { return p.Round == planned.Round }) {
				return fault.Invalid(field+".round", "Round %d is listed twice.", planned.Round)
			}
			if err := checkPlan(e.League, player, field, planned); err != nil {
				return err
			}
			if err := checkPlanner(e.Scope, playerID, planned); err != nil {
				return err
			}
			if err := entrants.SetPlan(e, player, planned.Round, planned.Plan); err != nil {
				return err
			}
		}
		return nil
	})
}

func checkPlan(l *model.League, player *model.Player, field string, planned RoundPlan) error {
	round, plan := planned.Round, planned.Plan
	switch {
	case !slices.Contains([]view.Plan{view.Play, view.SitOut, view.AwardedBye}, plan):
		return fault.Invalid(field+".plan", "Choose play, sit_out or bye.")
	case round < 1 || round > l.LastRound():
		return fault.Invalid(field+".round", "The league's rounds are 1 to %d.", l.LastRound())
	case round < l.CurrentRound:
		return fault.Conflict("round_over", "Round %d is past.", round)
	// A leaver can still be taken out of the round under way, so that those at their table get a game.
	case player.Dropped && (round != l.CurrentRound || plan != view.SitOut):
		return fault.Conflict("player_dropped", "%s has dropped, and must be reinstated first.", player.Name)
	case !l.Settings.Stage(round).SittingOut:
		return fault.Conflict("bracket_round", "Round %d is part of a bracket, which nobody can skip.", round)
	case round == l.CurrentRound && l.Settings.OneDay && !player.CheckedIn && plan != view.SitOut:
		return fault.Conflict("not_checked_in", "Check %s in first.", player.Name)
	case plan == view.AwardedBye && player.StandIn:
		return fault.Conflict("stand_in", "A stand-in cannot have a bye.")
	case round == l.CurrentRound && l.Settings.OpenPlay(round) && plan != view.Play:
		return fault.Conflict("open_play", "Round %d is open, and players choose their own games in it.", round)
	}
	return nil
}

// checkPlanner refuses a player what only staff may plan.
func checkPlanner(s *txn.Scope, playerID string, planned RoundPlan) error {
	if s.Role.Staff {
		return nil
	}
	before, err := entrants.PlanOf(s, playerID, planned.Round)
	switch {
	case err != nil:
		return err
	case planned.Plan == view.AwardedBye || before == view.AwardedBye:
		return fault.Forbidden("Only the store's staff can award a bye, or take one back.")
	case planned.Round == s.League.CurrentRound:
		return fault.Conflict("round_already_paired", "Round %d has been paired. Ask the store's staff to change it.", planned.Round)
	}
	return nil
}
