package rounds

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league/internal/draw"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

// PairInput names the round to pair, so that a second click cannot pair a second round.
type PairInput struct {
	Number int `json:"number" doc:"The next round's number."`
}

// Pair lets staff pair the next round now. Its deadline, if it has one, stays.
func (s *Service) Pair(ctx context.Context, actor auth.Actor, leagueID string, in PairInput) (view.Round, error) {
	draft, err := txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (draw.Draft, error) {
		if err := requireNext(scope.League, in.Number); err != nil {
			return draw.Draft{}, err
		}
		return draw.Prepare(scope)
	})
	if err != nil {
		return view.Round{}, err
	}
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Round, error) {
		if err := requireNext(e.League, in.Number); err != nil {
			return view.Round{}, err
		}
		if err := draw.Commit(e, draft); err != nil {
			return view.Round{}, err
		}
		return show(e.Scope, in.Number)
	})
}

func requireNext(l *model.League, number int) error {
	switch next := l.CurrentRound + 1; {
	case number >= 1 && number < next:
		return fault.Conflict("round_already_paired", "Round %d has already been paired.", number)
	case next > l.Settings.Rounds:
		return fault.Conflict("no_more_rounds", "All %d rounds have been paired.", l.Settings.Rounds)
	case number != next:
		return fault.Conflict("round_not_next", "The next round is number %d, not %d.", next, number)
	}
	return nil
}
