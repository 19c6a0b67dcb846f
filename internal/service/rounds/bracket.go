package rounds

import (
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/bracket"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Bracket returns a league's knock-out. A league without one has none to find.
// Callers share one cached value, and must not change it.
func (s *Service) Bracket(ctx context.Context, actor auth.Actor, leagueID string) (view.Bracket, error) {
	return s.brackets.Get(ctx, actor, leagueID, struct{}{}, showBracket)
}

// BracketRulingInput settles a game that was reported before a correction knocked out one of its players.
type BracketRulingInput struct {
	Match  string `json:"match"`
	Replay bool   `json:"replay" doc:"True voids the game, and those that followed from it, and seats the rightful player. False lets it stand."`
	Reason string `json:"reason"`
}

// RuleOnBracket lets staff say whether such a game stands or is replayed.
func (s *Service) RuleOnBracket(ctx context.Context, actor auth.Actor, leagueID string, in BracketRulingInput) (view.Bracket, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Bracket, error) {
		var fields validate.Fields
		reason := fields.Reason("reason", in.Reason)
		if err := fields.Err(); err != nil {
			return view.Bracket{}, err
		}
		tree, err := bracket.Load(e.Scope)
		if err != nil {
			return view.Bracket{}, err
		}
		asked := tree.InQuestion()
		at := slices.IndexFunc(asked, func(match *model.Match) bool { return match.ID == in.Match })
		if at < 0 {
			return view.Bracket{}, fault.Conflict("no_ruling_needed", "That is not a game of this bracket that waits for a ruling.")
		}
		match, action, apply := asked[at], audit.MatchLeftStanding, bracket.LetStand
		if in.Replay {
			action, apply = audit.MatchOrderedReplayed, tree.Replay
		}
		e.Audit(action, match.ID, fmt.Sprintf("Round %d, table %d: %s", match.Round, match.TableNumber, reason))
		if err := apply(e, match); err != nil {
			return view.Bracket{}, err
		}
		return showBracket(e.Scope)
	})
}
