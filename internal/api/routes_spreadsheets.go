package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/league/view"
)

type spreadsheetParams struct {
	ByID
	Name string `path:"name" doc:"standings, pairings or results, then .csv or .xlsx." example:"standings.csv"`
}

type playerImportParams struct {
	ByID
	sheet.Choices
	People []string `query:"people" doc:"Whom rows mean, as in 4:PERSON_ID,5:new. A preview offers the likely people."`
}

type resultsParams struct {
	ByID
	AddPlayers bool `query:"add_players" doc:"Enters each name that the league does not have, which is otherwise refused."`
	resultfile.Choices
	People []string `query:"people" doc:"Whom names mean, as in ann_lee:PERSON_ID,bo:new. A preview offers the likely people."`
}

func takesResults(run func(context.Context, auth.Actor, string, spreadsheets.ImportInput) (spreadsheets.ImportedResults, error)) endpoint[resultsParams, upload, spreadsheets.ImportedResults] {
	return takesParamsAndBody(func(ctx context.Context, actor auth.Actor, p resultsParams, file upload) (spreadsheets.ImportedResults, error) {
		return run(ctx, actor, p.ID, spreadsheets.ImportInput{File: file, Choices: p.Choices, AddPlayers: p.AddPlayers, People: p.People})
	})
}

func spreadsheetRoutes(r *router, a *app.App) {
	add(r, at("POST /leagues/{id}/players/import", "import-players", "Enter the players of a CSV or XLSX file, or none of them").creates().previewable().
		accepts("text/csv", sheet.XLSXType),
		takesParamsAndBody(func(ctx context.Context, actor auth.Actor, p playerImportParams, file upload) (players.ImportedPlayers, error) {
			return a.Players.Import(ctx, actor, p.ID, players.ImportInput{File: file, Choices: p.Choices, People: p.People})
		}))
	add(r, at("POST /leagues/{id}/results/import", "import-results", "Store the games of a CSV or XLSX file, or none of them").creates().previewable().
		accepts("text/csv", sheet.XLSXType), takesResults(a.Spreadsheets.Import))
	add(r, at("POST /leagues/{id}/results/import/preview", "preview-results", "Show what importing a file of games would do, and store nothing").
		accepts("text/csv", sheet.XLSXType),
		takesResults(a.Spreadsheets.Preview).withFingerprint(func(r *spreadsheets.ImportedResults) *string { return &r.Fingerprint }))
	add(r, at("GET /leagues/{id}/spreadsheets/{name}", "get-spreadsheet", "Download standings, pairings or results").public().
		sends("text/csv", sheet.XLSXType),
		takesParams(func(ctx context.Context, actor auth.Actor, p spreadsheetParams) (view.File, error) {
			return a.Standings.Spreadsheet(ctx, actor, p.ID, p.Name)
		}))
}
