package api

import (
	"context"
	"reflect"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/transfer"
	"github.com/muster/muster/league/view"
)

type exportParams struct {
	ByID
	WithoutPhotos bool `query:"without_photos" doc:"Leaves out the photos, which are most of a file's size."`
}

func transferRoutes(r *router, a *app.App) {
	add(r, at("GET /leagues/{id}/export", "export-league", "Download a whole league, as a league file with more fields").
		sends(jsonType).shaped(reflect.TypeFor[league.File]()),
		takesParams(func(ctx context.Context, actor auth.Actor, p exportParams) (view.File, error) {
			return a.Transfer.Export(ctx, actor, p.ID, transfer.ExportOptions{WithoutPhotos: p.WithoutPhotos})
		}))
	add(r, at("POST /stores/{id}/leagues/import", "import-league", "Make a league from a league file, full or plain").creates().
		accepts(jsonType).shaped(reflect.TypeFor[league.File]()).upToFor(transfer.MaxFileBytes, a.Transfer.MayImport),
		takesIDAndFile(a.Transfer.Import))
}
