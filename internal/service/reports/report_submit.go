package reports

import (
	"context"
	"errors"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// Submit records a report by a player of the match, or by staff. A report
// identical to the caller's last changes nothing, and returns that one.
func (s *Service) Submit(ctx context.Context, actor auth.Actor, matchID string, in ReportInput) (view.Submission, error) {
	return s.file(ctx, actor, matchID, in, submitting)
}

// Dispute records a player's own result, which must differ from the one reported, with a reason.
func (s *Service) Dispute(ctx context.Context, actor auth.Actor, matchID string, in ReportInput) (view.Submission, error) {
	return s.file(ctx, actor, matchID, in, act{action: audit.MatchDisputed, apply: (*matches.Match).Dispute, needsReason: true})
}

// Rule lets staff make a result final, with a reason, whatever the match's status.
func (s *Service) Rule(ctx context.Context, actor auth.Actor, matchID string, in RulingInput) (view.Submission, error) {
	return s.file(ctx, actor, matchID, ReportInput{Seats: in.Seats, Reason: in.Reason}, ruling)
}

// act is one of the ways to put a report to a match.
type act struct {
	action              audit.Action
	apply               func(*matches.Match, matches.Report) (string, error)
	needsReason, ruling bool
	// tracked marks a game from the tracker. Without an apply, that depends on what was sent of it before.
	tracked, attached bool
}

var submitting = act{action: audit.MatchReported, apply: (*matches.Match).Submit}

var ruling = act{action: audit.MatchRuled, apply: (*matches.Match).Rule, needsReason: true, ruling: true}

func (s *Service) file(ctx context.Context, actor auth.Actor, matchID string, in ReportInput, a act) (view.Submission, error) {
	if in.source().Present() {
		return s.fileWithLog(ctx, actor, matchID, in, a)
	}
	leagueID, err := s.leagueOf(ctx, actor, matchID)
	if err != nil {
		return view.Submission{}, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Submission, error) { return a.file(e, matchID, in) })
}

// file loads a match, and files a report that has no battle log.
func (a act) file(e *txn.Edit, matchID string, in ReportInput) (done view.Submission, err error) {
	g, err := matchstore.Load(e.Scope, matchID)
	if err != nil {
		return done, err
	}
	armies, err := lists.Of(e.Scope, g.Row, g.PlayerIDs())
	if err != nil {
		return done, err
	}
	report, err := a.draft(e, g, armies, in)
	if err != nil {
		return done, err
	}
	return a.submit(e, g, armies, report)
}

// fileWithLog holds no lock and no transaction while it verifies, which can take a while.
func (s *Service) fileWithLog(ctx context.Context, actor auth.Actor, matchID string, in ReportInput, a act) (view.Submission, error) {
	var judged *judgement
	ahead, err := txn.ReadAhead[model.Match](ctx, s.db, actor, "match", matchID, func(scope *txn.Scope) (read reading, err error) {
		if read, err = readMatch(scope, matchID); err != nil {
			return read, err
		}
		judged, err = read.trial.judge(in)
		return read, err
	})
	if err != nil {
		return view.Submission{}, err
	}
	read := ahead.Value
	return txn.ChangeAfter(ctx, s.db, ahead, func(e *txn.Edit, stands bool) (done view.Submission, err error) {
		if !stands {
			if read, err = readMatch(e.Scope, matchID); err != nil {
				return done, err
			}
			if judged, err = judged.under(read.trial, in); err != nil {
				return done, err
			}
		}
		report, err := a.draft(e, read.game, read.trial.armies, in)
		if err != nil {
			return done, err
		}
		if err := judged.attach(report); err != nil {
			return done, err
		}
		done, err = a.submit(e, read.game, read.trial.armies, report)
		done.Verification, done.OwnCards = judged.shown(), judged.ownCards()
		return done, err
	})
}

// reading is a match, with what a log of it is judged by.
type reading struct {
	game  *matchstore.Game
	trial trial
}

func readMatch(s *txn.Scope, matchID string) (read reading, err error) {
	if read.game, err = matchstore.Load(s, matchID); err != nil {
		return read, err
	}
	read.trial, err = trialOf(s, read.game)
	return read, err
}

// draft checks who is asking and what they wrote, and returns it as a report.
func (a act) draft(e *txn.Edit, g *matchstore.Game, armies []lists.Army, in ReportInput) (*model.Report, error) {
	author, err := party(e.Scope, g)
	if a.ruling {
		err = e.Role.RequireStaff()
	}
	if err != nil {
		return nil, err
	}
	// The tracker knows a score and nothing else, and its log is what decides the game.
	if !a.tracked {
		if in.Seats, err = g.Judge(e.Scope, in.Seats, a.ruling); err != nil {
			return nil, err
		}
	}
	losses, err := tallyLosses(armies, in)
	if err != nil {
		return nil, err
	}
	report := g.NewReport(e, author, losses.seats)
	report.UnitsLost = losses.units
	if len(losses.findings) > 0 && !a.ruling {
		report.Verdict, report.Verification = battle.Contradicted, &battle.Verification{Verdict: battle.Contradicted, Findings: losses.findings}
	}
	switch {
	case a.ruling && author != matches.Staff:
		report.Kind, report.PlayerID = view.OwnRuling, nil
	case a.ruling:
		report.Kind = view.Ruling
	}
	var fields validate.Fields
	checkResult := g.State.CheckReport
	if a.ruling {
		checkResult = g.State.CheckRuling
	}
	if bad, ok := errors.AsType[*matches.ResultError](checkResult(in.Seats)); ok {
		fields.Fail(bad.Path, "%s", bad.Message)
	}
	report.Story = fields.Text("story", in.Story, validate.MaxStory)
	if a.needsReason {
		report.Reason = fields.Reason("reason", in.Reason)
	} else {
		report.Reason = fields.Text("reason", in.Reason, validate.MaxReason)
	}
	return report, fields.Err()
}

func (a act) submit(e *txn.Edit, g *matchstore.Game, armies []lists.Army, report *model.Report) (_ view.Submission, err error) {
	if a.apply == nil {
		if a.apply, err = follow(e.Scope, g, report); err != nil {
			return view.Submission{}, err
		}
	}
	if a.tracked {
		report.Attached = a.attached
		if err := inherit(e.Scope, g, armies, report); err != nil {
			return view.Submission{}, err
		}
	}
	standingID, err := g.File(e, report, a.action, a.apply)
	if err != nil {
		return view.Submission{}, refusal(err)
	}
	if report.PlayerID != nil && standingID == report.ID && !g.Row.Friendly {
		if err := lists.Relock(e, armies, *report.PlayerID, g.Row.Round); err != nil {
			return view.Submission{}, err
		}
	}
	done := view.Submission{ID: standingID, Match: g.Row.ID, MatchStatus: g.State.Status}
	if a.ruling {
		done.RePair, err = matchstore.RePair(e.Scope, g.Row)
	}
	return done, err
}
