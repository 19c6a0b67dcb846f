package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/view"
)

type leaguesParams struct {
	ByID
	Paged
	Archived bool `query:"archived" doc:"Lists the archived leagues instead of the others."`
}

func leagueRoutes(r *router, a *app.App) {
	add(r, at("POST /stores/{id}/leagues", "create-league", "Create a league").creates().like(`{"name": "Winter league", "ruleset": "dust-warfare", "rounds": 6}`),
		takesIDAndBody(a.Leagues.Create))
	add(r, at("GET /stores/{id}/leagues", "list-leagues", "List those of a store's leagues that the caller may read").public().by(anyone),
		takesParams(func(ctx context.Context, actor auth.Actor, p leaguesParams) (view.Page[view.LeagueSummary], error) {
			if p.Archived {
				return a.Leagues.Archived(ctx, actor, p.ID, p.page())
			}
			return a.Leagues.List(ctx, actor, p.ID, p.page())
		}))
	add(r, at("GET /leagues/{id}", "get-league", "Show a league and its schedule").public(),
		takesID(a.Leagues.Get))
	add(r, at("PATCH /leagues/{id}", "update-league", "Change some of a league's settings").like(`{"rounds": 5}`).previewable(),
		takesIDAndBody(a.Leagues.Update))
	add(r, at("POST /leagues/{id}/close", "close-league", "Close a league's last round now").previewable(),
		takesID(a.Leagues.Close))
	add(r, at("POST /leagues/{id}/finish", "finish-league", "Close a league's current round now, and play no later one").previewable(),
		takesID(a.Leagues.Finish))
	add(r, at("POST /leagues/{id}/archive", "archive-league", "Put a league away"),
		takesID(a.Leagues.Archive))
	add(r, at("DELETE /leagues/{id}/archive", "unarchive-league", "Bring a league back from the archive"),
		takesID(a.Leagues.Unarchive))
	add(r, at("DELETE /leagues/{id}", "delete-league", "Delete a league that has no results").previewable(),
		takesID(a.Leagues.Delete))
	add(r, at("GET /leagues/{id}/audit", "list-league-audit", "List every change to a league"),
		takesIDAndPage(a.Leagues.Audit))
	add(r, at("GET /leagues/{id}/alerts", "list-alerts", "List what the organiser should know"),
		takesIDAndPage(a.Leagues.Alerts))
	add(r, at("DELETE /alerts/{id}", "dismiss-alert", "Dismiss an alert"),
		takesID(a.Leagues.DismissAlert))
}
