package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/view"
)

type memberParams struct {
	ByID
	Player string `path:"player"`
}

func teamRoutes(r *router, a *app.App) {
	add(r, at("POST /leagues/{id}/teams", "form-team", "Form a team, of players or of newcomers").creates().like(`{"name": "Iron Wolves", "members": [{"name": "Ada"}, {"name": "Bo"}]}`).previewable(),
		takesIDAndBody(a.Players.FormTeam))
	add(r, at("GET /leagues/{id}/teams", "list-teams", "List a league's teams with their members").public(),
		takesIDAndPage(a.Players.Teams))
	add(r, at("GET /teams/{id}", "get-team", "Show a team").public(),
		takesID(a.Players.Team))
	add(r, at("PATCH /teams/{id}", "update-team", "Change a team's name or captain"),
		takesIDAndBody(a.Players.UpdateTeam))
	add(r, at("POST /teams/{id}/members", "add-member", "Add a member, or substitute one for another").like(`{"name": "Cy", "replaces": "PLAYER"}`),
		takesIDAndBody(a.Players.AddMember))
	add(r, at("DELETE /teams/{id}/members/{player}", "remove-member", "Take a member out of a team"),
		takesParams(func(ctx context.Context, actor auth.Actor, p memberParams) (view.Team, error) {
			return a.Players.RemoveMember(ctx, actor, p.ID, p.Player)
		}))
}
