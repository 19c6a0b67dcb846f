package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/view"
)

func deadlinesRoutes(r *router, a *app.App) {
	add(r, at("GET /matches/{id}/arrangement", "get-arrangement", "Read a match's deadline, contacts and notes").by(seatedOrStaff),
		takesID(a.Deadlines.Arrangement))
	add(r, at("POST /matches/{id}/tried", "note-tried", "Note that you tried to arrange a game").by(seated),
		takesIDAndBody(a.Deadlines.Tried))
	add(r, at("POST /matches/{id}/extend", "extend-match", "Give one match a later deadline"),
		takesIDAndBody(a.Deadlines.Extend))
	add(r, at("POST /matches/{id}/unplayed", "rule-unplayed", "Rule on a game that was never played").previewable(),
		takesIDAndBody(a.Deadlines.RuleUnplayed))
	add(r, at("DELETE /matches/{id}/unplayed", "undo-unplayed", "Undo a ruling on an unplayed game"),
		takesID(func(ctx context.Context, actor auth.Actor, id string) (view.Done, error) {
			_, err := a.Deadlines.UndoUnplayed(ctx, actor, id)
			return view.Done{}, err
		}))
	add(r, at("GET /leagues/{id}/contact", "get-contact", "Read the contact that you share with opponents").by(leaguePlayers),
		takesID(a.Deadlines.Contact))
	add(r, at("PUT /leagues/{id}/contact", "share-contact", "Choose the contact that you share with opponents").by(leaguePlayers),
		takesIDAndBody(a.Deadlines.Share))
	add(r, at("POST /leagues/{id}/rounds/{number}/skip", "skip-holiday", "Keep a round open over a holiday, and move the later ones"),
		inRoundWithBody(a.Deadlines.Skip))
	add(r, at("POST /leagues/{id}/rounds/{number}/move", "move-season", "Move a round's deadline, and the rest of the season"),
		inRoundWithBody(a.Deadlines.Move))
	add(r, at("POST /leagues/{id}/rounds/{number}/reopen", "reopen-round", "Open a closed round again").previewable(),
		inRoundWithBody(a.Deadlines.Reopen))
	add(r, at("GET /leagues/{id}/benched", "list-benched", "List the players who sit out for missing games"),
		takesID(a.Deadlines.Benched))
	add(r, at("POST /leagues/{id}/benched/put-back", "put-back-player", "Have a player who sits out for missed games paired again"),
		takesIDAndBody(a.Deadlines.PutBack))
}
