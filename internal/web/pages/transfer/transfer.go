// Package transfer holds the pages that download a whole league, and make a league from such a file.
package transfer

import (
	"io"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/transfer"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page("/leagues/:id/export", showExport)
	r.Page("/leagues/:id/export/file", download)
	r.LongUpload("/stores/:id/leagues/import", transfer.MaxFileBytes, mayImport, showImport, importLeague)
}

func showExport(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if err := v.RequireStaff(!l.Viewer.Volunteer); err != nil {
		return err
	}
	obstacle := ""
	if err := v.App.Transfer.CheckExport(v.Context(), v.Actor, l.ID); fault.Is(err, "list_hidden") {
		obstacle = fault.From(err).Message
	} else if err != nil {
		return err
	}
	return v.Render(ui.Page{
		Title: "Export", Lead: "The whole league in one file, to keep or to move to another server.",
		Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")},
	}, exportPage(l, obstacle))
}

func download(v *request.Request) error {
	options := transfer.ExportOptions{WithoutPhotos: v.Query("without_photos") == "true"}
	file, err := v.App.Transfer.ExportStream(v.Context(), v.Actor, v.ID(), options)
	if err != nil {
		return err
	}
	return v.Stream(file)
}

func mayImport(v *request.Request) error {
	_, err := v.OwnStore()
	return err
}

func showImport(v *request.Request) error {
	store, err := v.OwnStore()
	if err != nil {
		return err
	}
	return v.Render(ui.Page{
		Title: "Import a league", Lead: "From another Muster server, or from a league file that you wrote.",
		Back: ui.Link{Label: store.Name, URL: paths.Store(store.ID)},
	}, importPage(v.Form, store))
}

func importLeague(v *request.Request, file io.Reader) error {
	imported, err := v.App.Transfer.ImportStream(v.Context(), v.Actor, v.ID(), file, "")
	if fault.Is(err, "invalid") {
		return request.OnFileField(fault.From(err))
	}
	if err != nil {
		return err
	}
	if imported.Repeat {
		return v.Done(paths.League(imported.ID, "organise"), "This file had been imported already, so nothing has changed.")
	}
	message := "Imported the league, with " + ui.Count(imported.Players, "player", "players") +
		". Those who are new to this store need their private links, from the Players page."
	if len(imported.Warnings) > 0 {
		message += " Some of its cards or skills differ from yours, which are kept. An alert names them."
	}
	return v.Done(paths.League(imported.ID, "organise"), message)
}
