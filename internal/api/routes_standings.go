package api

import (
	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/league/view"
)

func standingsRoutes(r *router, a *app.App) {
	add(r, at("GET /leagues/{id}/standings", "get-standings", "Rank every player of a league").public(),
		takesID(a.Standings.Get).withETag(func(s view.Standings) string { return s.Revision }))
}
