package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// reportLimit leaves room for the log of a long game.
const reportLimit = battlelog.MaxBytes

type matchListParams struct {
	ByID
	Paged
	Statuses []matches.Status `query:"status" doc:"Only matches with one of these, separated by commas."`
	Friendly bool             `query:"friendly" doc:"Lists the friendlies, in place of the rounds' own games."`
}

type reportParams struct {
	ByID
	Report string `path:"report"`
}

func matchRoutes(r *router, a *app.App) {
	describeRaw[reports.ReportInput, battle.Log](r, "log")
	describeRaw[reports.CheckInput, battle.Log](r, "log")

	add(r, at("GET /leagues/{id}/matches", "list-matches", "List a league's matches").public(),
		takesParams(func(ctx context.Context, actor auth.Actor, p matchListParams) (view.Page[view.Match], error) {
			return a.Reports.ListAmong(ctx, actor, p.ID, reports.MatchFilter{Statuses: p.Statuses, Friendly: p.Friendly}, p.page())
		}))
	add(r, at("GET /matches/{id}", "get-match", "Show a match and all its reports").public(),
		takesID(a.Reports.Match))
	add(r, at("GET /matches/{id}/reports/{report}", "get-report", "Show one report, never abridged").public(),
		takesParams(func(ctx context.Context, actor auth.Actor, p reportParams) (view.Report, error) {
			return a.Reports.Report(ctx, actor, p.ID, p.Report)
		}))
	add(r, at("POST /matches/{id}/reports", "report-match", "Report a game").creates().by(seatedOrStaff).upTo(reportLimit).like(exampleReport),
		takesIDAndBody(a.Reports.Submit))
	add(r, at("POST /matches/{id}/check", "check-report", "Check a report's log, and store nothing").by(seatedOrStaff).upTo(reportLimit).like(exampleLog),
		takesIDAndBody(a.Reports.Check))
	add(r, at("POST /matches/{id}/confirm", "confirm-match", "Agree to an opponent's report").by(seatedOrStaff),
		takesIDAndBody(a.Reports.Confirm))
	add(r, at("POST /matches/{id}/dispute", "dispute-match", "Dispute a report with another result, and a reason").creates().by(seated).upTo(reportLimit),
		takesIDAndBody(a.Reports.Dispute))
	add(r, at("POST /matches/{id}/accept", "accept-match", "Accept a held game as it was played").by(seated),
		takesIDAndBody(a.Reports.Accept))
	add(r, at("POST /matches/{id}/rulings", "rule-on-match", "Decide a match, with a reason").creates().previewable(),
		takesIDAndBody(a.Reports.Rule))
}
