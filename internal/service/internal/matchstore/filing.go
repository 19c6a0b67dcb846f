package matchstore

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// NewReport begins a report by a player of the match, or by matches.Staff. Its
// result is in seat order, so that the order in which it was sent does not make
// it a different report.
func (g *Game) NewReport(e *txn.Edit, author string, result matches.Result) *model.Report {
	report := &model.Report{
		ID: ids.New(), MatchID: g.Row.ID, Kind: view.StaffReport, AccountID: model.Ref(e.Actor.Account),
		Result: make(matches.Result, len(g.Seats)), CreatedAt: e.Now,
	}
	if author != matches.Staff {
		report.Kind, report.PlayerID = view.PlayerReport, &author
	}
	for i, seat := range g.Seats {
		report.Result[i], _ = result.Seat(seat.PlayerID)
	}
	return report
}

// File puts a report to the match with apply, such as (*matches.Match).Submit, and
// stores and audits what that changes. It returns the id of the report that now
// stands, or the state machine's own error.
func (g *Game) File(e *txn.Edit, report *model.Report, action audit.Action, apply func(*matches.Match, matches.Report) (string, error)) (standingID string, err error) {
	if report.Digest, err = Digest(report); err != nil {
		return "", err
	}
	if standingID, err = apply(g.State, Claim(report)); err != nil || standingID != report.ID {
		return standingID, err
	}
	if err := g.checkAllowance(e, report); err != nil {
		return "", err
	}
	if err := g.checkCap(e, report); err != nil {
		return "", err
	}
	if err := g.Add(e, report); err != nil {
		return "", err
	}
	if report.Kind == view.PlayerReport {
		g.Audit(e, action)
		return standingID, g.Store(e)
	}
	g.auditChange(e, action, report.Reason)
	if err := g.Remember(e); err != nil {
		return "", err
	}
	return standingID, g.Store(e)
}

// Audit records an act on the match, as that of the caller's seat if they have one.
func (g *Game) Audit(e *txn.Edit, action audit.Action) {
	about := g.State.FinalReport
	if standing := g.State.Standing(); about == "" && len(standing) > 0 {
		about = standing[len(standing)-1].ID
	}
	detail := fmt.Sprintf("%s: now %s", g.Row.Place(), g.describe(e, g.State.Status, about))
	e.AuditAs(g.SeatOf(e.Scope), action, g.Row.ID, detail)
}

// Digest is equal for reports whose whole content is equal.
func Digest(r *model.Report) (string, error) {
	content, err := json.Marshal(model.Report{Kind: r.Kind, Result: r.Result, Story: r.Story, Reason: r.Reason, Log: r.Log, Verdict: r.Verdict, Forfeit: r.Forfeit, Points: r.Points, UnitsLost: r.UnitsLost})
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:]), err
}
