package matchstore

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// Settlements returns what staff have decided about the match, oldest first, undone or not.
func (g *Game) Settlements(s *txn.Scope) (all []model.Settlement, err error) {
	err = s.Where("match_id = ?", g.Row.ID).Order("seq").Find(&all).Error
	return all, err
}

// Undoable returns the one of a match's settlements that gave it its present result, if one did.
func (g *Game) Undoable(settlements []model.Settlement) (model.Settlement, bool) {
	at := slices.IndexFunc(settlements, func(d model.Settlement) bool { return d.UndoneAt == nil && d.ReportID == g.Row.FinalReportID })
	if at < 0 {
		return model.Settlement{}, false
	}
	return settlements[at], true
}

// Undone returns the settlement by which a report of staff was made and later taken back.
func Undone(settlements []model.Settlement, report *model.Report) (model.Settlement, bool) {
	at := slices.IndexFunc(settlements, func(d model.Settlement) bool { return d.UndoneAt != nil && d.ReportID == report.ID })
	if at < 0 || report.PlayerID != nil {
		return model.Settlement{}, false
	}
	return settlements[at], true
}

// Remember keeps what stood before staff made the match final. Call it before [Game.Store].
func (g *Game) Remember(e *txn.Edit) (err error) {
	defer fault.Step(&err, "remember the match for an undo")
	if g.State.Status != matches.Final {
		return nil
	}
	prior := model.MatchState{Status: g.Row.Status, FinalReport: g.Row.FinalReportID}
	for _, seat := range g.Seats {
		prior.Seats = append(prior.Seats, model.SeatState{Backs: seat.BackedReportID, Accepted: seat.Accepted})
	}
	return e.Create(&model.Settlement{ID: ids.New(), MatchID: g.Row.ID, ReportID: g.State.FinalReport, Prior: prior}).Error
}

// Undo puts the match back as it was before staff gave it its present result.
func (g *Game) Undo(e *txn.Edit, reason string) (err error) {
	defer fault.Step(&err, "undo the ruling")
	settlements, err := g.Settlements(e.Scope)
	if err != nil {
		return err
	}
	settlement, ok := g.Undoable(settlements)
	if !ok {
		return fault.Conflict("nothing_to_undo", "Staff did not decide this match as it stands, so there is nothing to undo. A ruling can change it.")
	}
	prior, l := settlement.Prior, e.League
	// A bracket can wait for a game again if that sent nobody on.
	sentNobodyOn := g.Row.Void || bool(g.Row.Friendly) || l.Settings.InBracket(g.Row.Round) && g.Winner() == ""
	if prior.Status != matches.Final && !sentNobodyOn && g.Row.Round < l.CurrentRound && l.Settings.Stage(l.CurrentRound).WaitsForResults {
		return fault.Conflict("bracket_started", "The bracket has gone on from this result, so the match needs one. Correct it instead.")
	}
	settlement.UndoneAt, settlement.UndoReason = &e.Now, reason
	if err := e.Model(&settlement).Select("undone_at", "undo_reason").Updates(&settlement).Error; err != nil {
		return err
	}
	g.State.Status, g.State.FinalReport = prior.Status, prior.FinalReport
	for i, seat := range prior.Seats {
		g.State.Players[i].Backs, g.State.Players[i].Accepted = seat.Backs, seat.Accepted
	}
	g.auditChange(e, audit.MatchRulingUndone, reason)
	return g.Store(e)
}

// auditChange records what the match's rows say, what its state now says, and why.
func (g *Game) auditChange(e *txn.Edit, action audit.Action, reason string) {
	detail := fmt.Sprintf("%s: was %s, now %s", g.Row.Place(),
		g.describe(e, g.Row.Status, g.Row.FinalReportID), g.describe(e, g.State.Status, g.State.FinalReport))
	if reason != "" {
		detail += ". " + reason
	}
	e.AuditAs(g.SeatOf(e.Scope), action, g.Row.ID, detail)
}

// describe words a status, with the result that a report gives, or else with who plays.
func (g *Game) describe(e *txn.Edit, status matches.Status, reportID string) string {
	var report model.Report
	if at := slices.IndexFunc(g.Reports, func(r model.Report) bool { return r.ID == reportID }); at >= 0 {
		report = g.Reports[at]
	}
	game := league.Game{Forfeit: report.Forfeit != "", Void: report.Voids()}
	for _, playerID := range g.PlayerIDs() {
		seat, _ := report.Result.Seat(playerID)
		game.Seats = append(game.Seats, league.Seat{Player: playerID, Outcome: scoring.Outcome(seat.Outcome), Score: seat.Score, Values: seat.Values})
	}
	words := query.GameInWords(game)
	if figures := query.FiguresInWords(e.League.Settings.Scoring, report.Result); figures != "" {
		words += "; " + figures
	}
	return fmt.Sprintf("%s (%s)", status, words)
}
