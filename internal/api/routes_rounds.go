package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/league/view"
)

type roundParams struct {
	ByID
	Number int `path:"number"`
}

func roundRoutes(r *router, a *app.App) {
	add(r, at("POST /leagues/{id}/rounds", "pair-round", "Pair the next round now").creates().previewable(),
		takesIDAndBody(a.Rounds.Pair))
	add(r, at("GET /leagues/{id}/rounds/{number}", "get-round", "Show a paired round").public(),
		takesParams(func(ctx context.Context, actor auth.Actor, p roundParams) (view.Round, error) {
			return a.Rounds.Get(ctx, actor, p.ID, p.Number)
		}))
	add(r, at("DELETE /leagues/{id}/rounds/{number}", "take-back-round", "Take back the latest round, unless it has a report").previewable(),
		inRound(a.Rounds.TakeBack))
}

func pairingsRoutes(r *router, a *app.App) {
	add(r, at("GET /leagues/{id}/rounds/preview", "preview-round", "Show the next round as it would be paired now"),
		takesID(a.Rounds.Preview))
	add(r, at("POST /leagues/{id}/rounds/{number}/swap", "swap-players", "Swap two players whose games are unplayed"),
		takesParamsAndBody(func(ctx context.Context, actor auth.Actor, p roundParams, in rounds.SwapInput) (view.Redraw, error) {
			return a.Rounds.Swap(ctx, actor, p.ID, p.Number, in)
		}))
	add(r, at("POST /leagues/{id}/rounds/{number}/re-pair", "re-pair-round", "Pair the unplayed part of the current round again"),
		takesParams(func(ctx context.Context, actor auth.Actor, p roundParams) (view.Redraw, error) {
			return a.Rounds.PairAgain(ctx, actor, p.ID, p.Number)
		}))
}

func inRound[R any](run func(context.Context, auth.Actor, string, int) (R, error)) endpoint[roundParams, none, R] {
	return takesParams(func(ctx context.Context, actor auth.Actor, p roundParams) (R, error) {
		return run(ctx, actor, p.ID, p.Number)
	})
}

func inRoundWithBody[B, R any](run func(context.Context, auth.Actor, string, int, B) (R, error)) endpoint[roundParams, B, R] {
	return takesParamsAndBody(func(ctx context.Context, actor auth.Actor, p roundParams, body B) (R, error) {
		return run(ctx, actor, p.ID, p.Number, body)
	})
}
