package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/view"
)

// ByName is a league's {id}, and a name that may be added to it.
type ByName struct {
	ID   string `path:"id"`
	Name string `query:"name" doc:"As it was typed."`
}

func lookalikeRoutes(r *router, a *app.App) {
	add(r, at("GET /leagues/{id}/lookalikes", "list-lookalikes", "Find the regulars whom a name may mean, before adding it"),
		takesParams(func(ctx context.Context, actor auth.Actor, p ByName) (view.Lookalikes, error) {
			return a.Players.Lookalikes(ctx, actor, p.ID, p.Name)
		}))
	add(r, at("GET /sign-ups/{id}/lookalikes", "list-sign-up-lookalikes", "Find the regulars whom a sign-up may be from"),
		takesID(a.Players.SignUpLookalikes))
	add(r, at("POST /sign-ups/{id}/approve-as", "approve-sign-up-as", "Enter someone who has signed up as the regular whom they are").previewable(),
		takesIDAndBody(a.Players.ApproveSignUpAs))
}
