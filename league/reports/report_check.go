package reports

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league/internal/game"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/record"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

// Check judges a report's log as Submit would, and stores nothing, so that a slip
// of the thumb need not hold a match. It is for those who may report the match.
func (s *Service) Check(ctx context.Context, actor auth.Actor, matchID string, in ReportInput) (view.CheckedLog, error) {
	leagueID, err := s.leagueOf(ctx, actor, matchID)
	if err != nil {
		return view.CheckedLog{}, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.CheckedLog, error) {
		g, err := game.Load(scope, matchID)
		if err != nil {
			return view.CheckedLog{}, err
		}
		if _, err := party(scope, g); err != nil {
			return view.CheckedLog{}, err
		}
		log := &pendingLog{source: in.Log}
		if !log.present() {
			return view.CheckedLog{}, fault.Invalid("log", "Give a battle log to check.")
		}
		log.judge(scope.League.Settings)
		report := &model.Report{}
		if err := log.attach(report, scope.League.Settings, g.Seats); err != nil {
			return view.CheckedLog{}, err
		}
		shown, err := record.Matches(scope.Tx, []model.Match{*g.Row})
		if err != nil {
			return view.CheckedLog{}, err
		}
		return view.CheckedLog{Log: log.log, Verification: namedFindings(report.Verification, record.Naming(shown[0].Seats))}, nil
	})
}
