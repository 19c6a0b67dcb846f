package matchstore

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/effect"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Preview returns what change would do to a match if staff made it now, and stores nothing.
func Preview(ctx context.Context, db *database.DB, actor auth.Actor, leagueID, matchID string, change func(*txn.Edit) error) (view.Effect, error) {
	seen, shown, err := effect.Preview(ctx, nil, func(ctx context.Context) (view.Effect, error) {
		return txn.StaffChange(ctx, db, actor, leagueID, func(e *txn.Edit) (view.Effect, error) { return EffectOf(e, matchID, change) })
	})
	shown.Fingerprint = seen.Fingerprint
	return shown, err
}

// EffectOf makes a change to a match, and returns what it did.
func EffectOf(e *txn.Edit, matchID string, change func(*txn.Edit) error) (done view.Effect, err error) {
	before, err := query.File(e.Scope)
	if err != nil {
		return done, err
	}
	if err := change(e); err != nil {
		return done, err
	}
	if err := e.KeepUp(); err != nil {
		return done, err
	}
	after, err := query.File(e.Scope)
	if err != nil {
		return done, err
	}
	row, err := model.Find[model.Match](e.InLeague(), "match", matchID)
	if err != nil {
		return done, err
	}
	shown, err := query.Matches(e.Tx, []model.Match{*row})
	if err != nil {
		return done, err
	}
	done.Match = shown[0]
	if done.Moves, err = effect.Moves(before, after); err != nil {
		return done, err
	}
	if done.Reseated, done.InQuestion, err = inBracket(e.Scope, before, after); err != nil {
		return done, err
	}
	done.RePair, err = RePair(e.Scope, row)
	return done, err
}

// RePair returns the current round if a changed result of the match could alter its
// pairings and none of its games is reported yet. Otherwise it returns 0.
func RePair(s *txn.Scope, match *model.Match) (int, error) {
	l := s.League
	if bool(match.Friendly) || match.Round >= l.CurrentRound || !l.Settings.Stage(l.CurrentRound).PairedByResults {
		return 0, nil
	}
	begun, err := model.Exists(s.InLeague().Model(&model.Match{}).Where("round = ? AND status <> ?", l.CurrentRound, matches.Open))
	if err != nil || begun {
		return 0, err
	}
	txn.Say(s.Tx, "Round %d keeps its pairings. None of it is played, so you can pair it again afterwards.", l.CurrentRound)
	return l.CurrentRound, nil
}
