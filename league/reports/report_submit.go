package reports

import (
	"context"
	"encoding/json"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/check"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/league/internal/game"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/record"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// ReportInput is an account of a game.
type ReportInput struct {
	Seats matches.Result `json:"seats"`
	Story string         `json:"story,omitempty"`
	// Log is left as it was sent, so that the rules engine can name the place of a fault in it.
	Log    json.RawMessage `json:"log,omitempty" doc:"A battle log whose side ids are player ids. The league's ruleset and options replace its own."`
	Reason string          `json:"reason,omitempty" doc:"Why the other report is wrong. A dispute needs one."`
}

// RulingInput is a result decided by staff.
type RulingInput struct {
	Seats  matches.Result `json:"seats" doc:"In a ruling, everybody may lose."`
	Reason string         `json:"reason"`
}

// Submit records a report by a player of the match, or by staff. A report
// identical to the caller's last changes nothing, and returns that one.
func (s *Service) Submit(ctx context.Context, actor auth.Actor, matchID string, in ReportInput) (view.Submission, error) {
	return s.file(ctx, actor, matchID, in, act{action: "match.reported", apply: (*matches.Match).Submit})
}

// Dispute records a player's own result, which must differ from the one reported, with a reason.
func (s *Service) Dispute(ctx context.Context, actor auth.Actor, matchID string, in ReportInput) (view.Submission, error) {
	return s.file(ctx, actor, matchID, in, act{action: "match.disputed", apply: (*matches.Match).Dispute, needsReason: true})
}

// Rule lets staff make a result final, with a reason, whatever the match's status.
func (s *Service) Rule(ctx context.Context, actor auth.Actor, matchID string, in RulingInput) (view.Submission, error) {
	ruling := act{action: "match.ruled", apply: (*matches.Match).Rule, needsReason: true, ruling: true}
	return s.file(ctx, actor, matchID, ReportInput{Seats: in.Seats, Reason: in.Reason}, ruling)
}

// act is one of the ways to put a report to a match.
type act struct {
	action              string
	apply               func(*matches.Match, matches.Report) (string, error)
	needsReason, ruling bool
}

func (s *Service) file(ctx context.Context, actor auth.Actor, matchID string, in ReportInput, a act) (view.Submission, error) {
	leagueID, err := s.leagueOf(ctx, actor, matchID)
	if err != nil {
		return view.Submission{}, err
	}
	log := &pendingLog{source: in.Log}
	if log.present() {
		// Judging can take a while, so it is done before the league is locked.
		scope, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (*txn.Scope, error) { return txn.Enter(tx, actor, leagueID) })
		if err != nil {
			return view.Submission{}, err
		}
		if !scope.Role.Staff && len(scope.Role.Players) == 0 {
			return view.Submission{}, errNotInMatch
		}
		log.judge(scope.League.Settings)
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Submission, error) {
		g, err := game.Load(e.Scope, matchID)
		if err != nil {
			return view.Submission{}, err
		}
		report, err := a.draft(e, g, in)
		if err != nil {
			return view.Submission{}, err
		}
		if err := log.attach(report, e.League.Settings, g.Seats); err != nil {
			return view.Submission{}, err
		}
		return a.submit(e, g, report)
	})
}

// draft checks who is asking and what they wrote, and returns it as a report.
func (a act) draft(e *txn.Edit, g *game.Game, in ReportInput) (*model.Report, error) {
	author, err := party(e.Scope, g)
	if a.ruling {
		err = e.Role.RequireStaff()
	}
	if err != nil {
		return nil, err
	}
	report := g.NewReport(e, author, in.Seats)
	switch {
	case a.ruling && author != matches.Staff:
		report.Kind, report.PlayerID = view.OwnRuling, nil
	case a.ruling:
		report.Kind = view.Ruling
	}
	var fields check.Fields
	if bad := in.Seats.Check(g.State, a.ruling); bad != nil {
		fields.Fail(bad.Path, "%s", bad.Message)
	}
	report.Story = fields.Text("story", in.Story, check.MaxStory)
	if a.needsReason {
		report.Reason = fields.Reason("reason", in.Reason)
	} else {
		report.Reason = fields.Text("reason", in.Reason, check.MaxReason)
	}
	return report, fields.Err()
}

func (a act) submit(e *txn.Edit, g *game.Game, report *model.Report) (done view.Submission, err error) {
	standingID, err := g.File(e, report, a.action, a.apply)
	if err != nil {
		return done, refusal(err)
	}
	done = view.Submission{ID: standingID, Match: g.Row.ID, MatchStatus: g.State.Status}
	if report.Verification != nil {
		shown, err := record.Matches(e.Tx, []model.Match{*g.Row})
		if err != nil {
			return done, err
		}
		done.Verification = namedFindings(report.Verification, record.Naming(shown[0].Seats))
	}
	return done, nil
}
