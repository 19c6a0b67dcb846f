package reports

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// choosable offers staff the players of a round of open play, and nobody in any other round.
func choosable(v *request.Request, l view.League, round int) ([]form.Option, error) {
	if !l.Viewer.Staff || !l.OpenPlay(round) {
		return nil, nil
	}
	players, err := request.All(func(page view.PageRequest) (view.Page[view.Player], error) {
		return v.App.Players.List(v.Context(), v.Actor, l.ID, page)
	})
	options := []form.Option{{Label: "Choose a player"}}
	for _, player := range players {
		options = append(options, form.Option{Value: player.ID, Label: player.Name})
	}
	return options, err
}

// addGame gives a game of open play its slip on the page.
func addGame(v *request.Request) error {
	start := func(ctx context.Context, actor auth.Actor, leagueID string, round int, in rounds.GameInput) (view.Match, error) {
		in.Round = round
		return v.App.Rounds.StartGame(ctx, actor, leagueID, in)
	}
	if _, err := v.OwnLeague(); err != nil {
		return err
	}
	in := rounds.GameInput{Player: v.Form.Required("player"), Opponent: v.Form.Required("opponent")}
	return inRound(v, start, in, func(game view.Match) string { return ui.Versus(game) + " has its slip below." })
}
