package deadlines

import (
	"context"
	"slices"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// UnplayedInput is the ruling of staff on a game that was never played.
type UnplayedInput struct {
	Ruling league.Forfeit `json:"ruling" doc:"one_tried, both_tried or neither_tried."`
	Player string         `json:"player,omitempty" doc:"For one_tried, the id of the player who did."`
	Reason string         `json:"reason,omitempty"`
}

// RuleUnplayed lets staff rule that a game was never played, or change such a ruling.
func (s *Service) RuleUnplayed(ctx context.Context, actor auth.Actor, matchID string, in UnplayedInput) (view.Arrangement, error) {
	return s.changeMatch(ctx, actor, matchID, func(e *txn.Edit, g *matchstore.Game) error {
		if err := e.Role.RequireStaff(); err != nil {
			return err
		}
		return ruleUnplayed(e, g, in)
	})
}

// PreviewUnplayed shows staff who would move after RuleUnplayed, and stores nothing.
func (s *Service) PreviewUnplayed(ctx context.Context, actor auth.Actor, matchID string, in UnplayedInput) (view.Effect, error) {
	leagueID, err := s.leagueOf(ctx, actor, matchID)
	if err != nil {
		return view.Effect{}, err
	}
	return matchstore.Preview(ctx, s.db, actor, leagueID, matchID, func(e *txn.Edit) error {
		g, err := load(e.Scope, matchID)
		if err != nil {
			return err
		}
		return ruleUnplayed(e, g, in)
	})
}

func ruleUnplayed(e *txn.Edit, g *matchstore.Game, in UnplayedInput) error {
	if g.Row.Status == matches.Final && g.Row.Forfeit == "" && !g.Row.Void {
		return fault.Conflict("match_final", "This game has a final result. Correct that instead.")
	}
	var fields validate.Fields
	reason := fields.Text("reason", in.Reason, validate.MaxReason)
	var tried []string
	switch in.Ruling {
	case league.OneTried:
		if tried = []string{in.Player}; !slices.Contains(playersOf(g), in.Player) {
			fields.Fail("player", "Name the player of this match who tried.")
		}
	case league.BothTried:
		tried = playersOf(g)
	case league.NeitherTried:
	default:
		fields.Fail("ruling", "Choose one_tried, both_tried or neither_tried.")
	}
	if err := fields.Err(); err != nil {
		return err
	}
	return rule(e, g, tried, reason)
}

// UndoUnplayed lets staff take back every ruling that a game was unplayed, which puts it back as it was.
func (s *Service) UndoUnplayed(ctx context.Context, actor auth.Actor, matchID string) (view.Arrangement, error) {
	return s.changeMatch(ctx, actor, matchID, func(e *txn.Edit, g *matchstore.Game) error {
		if err := e.Role.RequireStaff(); err != nil {
			return err
		}
		if g.Row.Forfeit == "" {
			return fault.Conflict("not_ruled_unplayed", "This game has not been ruled unplayed.")
		}
		for g.Row.Forfeit != "" {
			if err := g.Undo(e, ""); err != nil {
				return err
			}
		}
		return pardon(e)
	})
}

// byDefault ends the reason of a default ruling, and tells it from one that somebody made.
const byDefault = "This is the league's default ruling, which staff can change."

// ruleByDefault gives a game the league's default ruling.
func ruleByDefault(e *txn.Edit, g *matchstore.Game) error {
	if ruled, err := ruleOnLeavers(e, g); ruled || err != nil {
		return err
	}
	var tried []string
	switch choice := e.League.Settings.Deadlines.DefaultRuling; {
	case e.League.Settings.OpenPlay(g.Row.Round):
		// Players start these games themselves, so points for leaving one could be farmed.
	case choice == league.BothTried:
		tried = playersOf(g)
	case choice == league.AsNoted:
		err := e.Model(&model.Attempt{}).Where("match_id = ? AND player_id IN ?", g.Row.ID, playersOf(g)).Pluck("player_id", &tried).Error
		if err != nil {
			return err
		}
	}
	return rule(e, g, tried, byDefault)
}

// rule makes a game final as unplayed, by who tried to arrange it.
func rule(e *txn.Edit, g *matchstore.Game, tried []string, reason string) error {
	var result matches.Result
	for _, playerID := range playersOf(g) {
		seat := matches.Seat{Player: playerID, Outcome: matches.Draw}
		if !slices.Contains(tried, playerID) {
			seat.Outcome = matches.Loss
		} else if len(tried) == 1 {
			seat.Outcome = matches.Win
		}
		result = append(result, seat)
	}
	report := g.NewForfeit(e, result)
	report.Reason = strings.TrimSpace(matchstore.PublicReason(report.Forfeit, len(result)) + " " + reason)
	standingID, err := g.File(e, report, audit.MatchRuled, (*matches.Match).Rule)
	if err != nil || standingID != report.ID {
		return err
	}
	if err := pardon(e); err != nil {
		return err
	}
	return benchAbsentees(e, g)
}
