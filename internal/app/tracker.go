package app

import (
	"context"
	"encoding/json"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/reports"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// reportTracked files a tracked game as any other report is filed.
func (a *App) reportTracked(ctx context.Context, actor auth.Actor, matchID string, result matches.Result, log json.RawMessage) (view.Submission, error) {
	return a.Reports.Submit(ctx, actor, matchID, reports.ReportInput{Seats: result, Log: log})
}
