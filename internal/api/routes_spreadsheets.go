package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/sheet"
	"github.com/muster/muster/league/view"
)

type spreadsheetParams struct {
	ByID
	Name string `path:"name" doc:"standings, pairings or results, then .csv or .xlsx." example:"standings.csv"`
}

func spreadsheetRoutes(r *router, a *app.App) {
	add(r, at("POST /leagues/{id}/players/import", "import-players", "Enter the players of a CSV or XLSX file, or none of them").creates().
		accepts("text/csv", sheet.XLSXType), takesIDAndFile(a.Roster.Import))
	add(r, at("GET /leagues/{id}/spreadsheets/{name}", "get-spreadsheet", "Download standings, pairings or results").public().
		sends("text/csv", sheet.XLSXType),
		takesParams(func(ctx context.Context, actor auth.Actor, p spreadsheetParams) (view.File, error) {
			return a.Standings.Spreadsheet(ctx, actor, p.ID, p.Name)
		}))
}
