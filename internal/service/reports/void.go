package reports

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// VoidInput says why staff strike a game out.
type VoidInput struct {
	Reason string `json:"reason" doc:"Only the match's players and staff can read it."`
}

// Void lets staff strike out a game in any state. It is then final with no result, and keeps
// its reports. Undo puts it back as it was, and a ruling gives it a result again.
func (s *Service) Void(ctx context.Context, actor auth.Actor, matchID string, in VoidInput) (view.Effect, error) {
	leagueID, err := s.leagueOf(ctx, actor, matchID)
	if err != nil {
		return view.Effect{}, err
	}
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Effect, error) {
		var fields validate.Fields
		reason := fields.Reason("reason", in.Reason)
		if err := fields.Err(); err != nil {
			return view.Effect{}, err
		}
		return matchstore.EffectOf(e, matchID, func(e *txn.Edit) error {
			g, err := matchstore.Load(e.Scope, matchID)
			if err != nil {
				return err
			}
			if g.Row.Stage(e.League.Settings).Bracket {
				txn.Say(e.Tx, "%s. To have it played again, undo its result or correct it instead.", afterVoid(e.League.Settings))
			}
			return g.Void(e, reason)
		})
	})
}

// afterVoid says who goes on from a void game of the league's bracket.
func afterVoid(settings league.Settings) string {
	if settings.Knockout().Double {
		return "From a void game on the winners' side the better seed goes on, and the other joins the losers. Any other puts both players out"
	}
	return "Nobody goes on from a void game of a bracket"
}
