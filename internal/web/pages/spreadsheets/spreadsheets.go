// Package spreadsheets holds the pages that take players and results from a file,
// and give a league's tables as files.
package spreadsheets

import (
	"github.com/muster/muster/internal/web/importing"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page("/leagues/:id/spreadsheets", show)
	importing.Routes(r, "/leagues/:id/players/import", playersImport)
	importing.Routes(r, "/leagues/:id/results/import", resultsImport)
	r.Page("/leagues/:id/spreadsheets/:name", download)
}

func show(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	return v.Render(ui.Page{Title: "Spreadsheets", Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}, page(v.Form, l))
}

func download(v *request.Request) error {
	file, err := v.App.Standings.Spreadsheet(v.Context(), v.Actor, v.ID(), v.Param("name"))
	if err != nil {
		return err
	}
	return v.Download(file)
}
