package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/view"
)

type roundParams struct {
	ByID
	Number int `path:"number"`
}

func roundRoutes(r *router, a *app.App) {
	add(r, at("POST /leagues/{id}/rounds", "pair-round", "Pair the next round now").creates(),
		takesIDAndBody(a.Rounds.Pair))
	add(r, at("GET /leagues/{id}/rounds/{number}", "get-round", "Show a paired round").public(),
		takesParams(func(ctx context.Context, actor auth.Actor, p roundParams) (view.Round, error) {
			return a.Rounds.Get(ctx, actor, p.ID, p.Number)
		}))
}
