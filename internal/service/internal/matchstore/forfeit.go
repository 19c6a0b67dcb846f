package matchstore

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// NewForfeit begins a ruling that the game was never played, at the league's points
// for one. In its result, those who did not try to arrange the game lose.
func (g *Game) NewForfeit(e *txn.Edit, result matches.Result) *model.Report {
	usual, worth := e.League.Settings.Points, e.League.Settings.Deadlines.Points
	if g.Row.Boards > 0 {
		// The league's points for an unplayed game are for the members' games.
		usual, worth = e.League.Settings.AsRanked().Points, league.DefaultSettings().Deadlines.Points
	}
	earns := map[matches.Outcome]scoring.Points{
		matches.Win: *cmp.Or(worth.OneTried, &usual.Win), matches.Draw: *cmp.Or(worth.BothTried, &usual.Draw), matches.Loss: worth.DidNotTry,
	}
	report := g.newRuling(e, result)
	switch i := slices.IndexFunc(result, func(seat matches.Seat) bool { return seat.Outcome != matches.Loss }); {
	case i < 0:
		report.Forfeit, earns[matches.Loss] = league.NeitherTried, worth.NeitherTried
	case result[i].Outcome == matches.Win:
		report.Forfeit = league.OneTried
	default:
		report.Forfeit = league.BothTried
	}
	report.Points = map[string]scoring.Points{}
	for _, seat := range result {
		report.Points[seat.Player] = earns[seat.Outcome]
	}
	return report
}

func (g *Game) newRuling(e *txn.Edit, result matches.Result) *model.Report {
	report := g.NewReport(e, matches.Staff, result)
	if report.Kind = view.Ruling; g.SeatOf(e.Scope) != "" {
		report.Kind = view.OwnRuling
	}
	return report
}

// Void strikes the game out, by a ruling that can be undone like any other. A game that is void already stays as it is.
func (g *Game) Void(e *txn.Edit, reason string) error {
	if g.Row.Void {
		return nil
	}
	report := g.newRuling(e, nil)
	report.Result, report.Reason = matches.Result{}, reason
	_, err := g.File(e, report, audit.MatchVoided, (*matches.Match).Void)
	return err
}

// PublicReason is all that anyone but a match's players and staff is told of a report's
// reason: how a game was ruled unplayed, in Muster's words, and otherwise nothing.
func PublicReason(forfeit league.Forfeit, players int) string {
	both, neither := "both players", "neither player"
	if players > 2 {
		both, neither = "several players", "nobody"
	}
	return map[league.Forfeit]string{
		league.OneTried:     "Not played: one player tried to arrange it.",
		league.BothTried:    "Not played: " + both + " tried to arrange it.",
		league.NeitherTried: "Not played: " + neither + " tried to arrange it.",
	}[forfeit]
}
