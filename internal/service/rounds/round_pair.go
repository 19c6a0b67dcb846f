package rounds

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/effect"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// PairInput names the round to pair, so that a second click cannot pair a second round.
type PairInput struct {
	Number  int    `json:"number" doc:"The next round's number."`
	GoAhead bool   `json:"go_ahead,omitempty" doc:"Pairs a one-day tournament's round although games are unfinished, which is otherwise 409 games_unfinished. A bracket always waits."`
	Preview string `json:"preview,omitempty" doc:"The digest of a preview. If the round would now come out differently, the reply is 409 preview_outdated."`
}

// Pair lets staff pair the next round now. Its deadline, if it has one, stays.
func (s *Service) Pair(ctx context.Context, actor auth.Actor, leagueID string, in PairInput) (view.Round, error) {
	return effect.Commit(ctx, nil, in.Preview, func(ctx context.Context) (view.Round, error) { return s.pair(ctx, actor, leagueID, in) })
}

func (s *Service) pair(ctx context.Context, actor auth.Actor, leagueID string, in PairInput) (view.Round, error) {
	draft, err := txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (pairings.Draft, error) {
		if err := in.check(scope); err != nil {
			return pairings.Draft{}, err
		}
		return pairings.Prepare(scope)
	})
	if err != nil {
		return view.Round{}, err
	}
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Round, error) {
		if err := in.check(e.Scope); err != nil {
			return view.Round{}, err
		}
		if err := pairings.Commit(e, draft); err != nil {
			return view.Round{}, err
		}
		return show(e.Scope, in.Number)
	})
}

func (in PairInput) check(s *txn.Scope) error {
	if err := requireNext(s.League, in.Number); err != nil {
		return err
	}
	if s.League.Settings.Stage(in.Number).WaitsForResults || !s.League.Settings.OneDay && s.League.Settings.OpenPlay(in.Number) {
		return nil
	}
	var unfinished int64
	if err := s.InLeague().Model(&model.Match{}).Where("status <> ? AND round < ?", matches.Final, in.Number).Where(model.StandsAlone).Count(&unfinished).Error; err != nil {
		return err
	}
	if unfinished > 0 && (in.GoAhead || !s.League.Settings.OneDay) {
		txn.Say(s.Tx, "Not every game is final, and an unfinished one earns nothing towards this pairing.")
	} else if unfinished > 0 {
		return fault.Conflict("games_unfinished",
			"Not every game is final (%d to go), and an unfinished one earns nothing towards this pairing. Finish them, or choose to go ahead.", unfinished)
	}
	return nil
}

func requireNext(l *model.League, number int) error {
	switch next := l.CurrentRound + 1; {
	case number >= 1 && number < next:
		return fault.Conflict("round_already_paired", "Round %d has already been paired.", number)
	case next > l.LastRound():
		return fault.Conflict("no_more_rounds", "All %d rounds have been paired.", l.LastRound())
	case number != next:
		return fault.Conflict("round_not_next", "The next round is number %d, not %d.", next, number)
	}
	return nil
}
