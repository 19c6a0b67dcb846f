package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/view"
)

type opponentsParams struct {
	ByID
	Player string `query:"player" doc:"The caller if absent. Only staff may name someone else."`
}

func formatsRoutes(r *router, a *app.App) {
	add(r, at("GET /leagues/{id}/opponents", "get-opponents", "List whom a player can choose in open play").by(playerOrStaff),
		takesParams(func(ctx context.Context, actor auth.Actor, p opponentsParams) (view.Opponents, error) {
			return a.Rounds.Opponents(ctx, actor, p.ID, p.Player)
		}))
	add(r, at("POST /leagues/{id}/matches", "start-match", "Start a game of open play, or a friendly").creates().by(playerOrStaff),
		takesIDAndBody(a.Rounds.StartGame))
	add(r, at("DELETE /matches/{id}", "call-off-match", "Call off an unreported game of open play, or one begun early").by(seatedOrStaff),
		takesID(a.Rounds.CallOff))
	add(r, at("GET /leagues/{id}/seeding", "get-seeding", "List the players' seeding and groups").public(),
		takesID(a.Rounds.Seeding))
	add(r, at("PATCH /leagues/{id}/seeding", "seed-players", "Seed the players, or move them between groups"),
		takesIDAndBody(a.Rounds.Seed))
	add(r, at("GET /leagues/{id}/fixtures", "get-fixtures", "List every game of a round robin, played or to come").public(),
		takesID(a.Rounds.Fixtures))
	add(r, at("POST /leagues/{id}/fixtures", "play-early", "Begin a round robin's game before its round").creates().by(playerOrStaff),
		takesIDAndBody(a.Rounds.PlayEarly))
	add(r, at("GET /leagues/{id}/bracket", "get-bracket", "Show a league's bracket").public(),
		takesID(a.Rounds.Bracket))
	add(r, at("POST /leagues/{id}/bracket/rulings", "rule-on-bracket", "Let a game stand after a correction, or have it replayed"),
		takesIDAndBody(a.Rounds.RuleOnBracket))
}
