package reports

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/reports"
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
	for _, player := range view.Entrants(players) {
		options = append(options, form.Option{Value: player.ID, Label: player.Name})
	}
	return options, err
}

// newGame is the slip of a game that has no table yet.
const newGame table = 0

// newSeats stand for the players of a new game, who are chosen on the same form as its result.
var newSeats = []view.Seat{{Player: "player", Name: "the player"}, {Player: "opponent", Name: "the opponent"}}

// addGame enters a game of open play with its result. With no result it only starts the game.
func addGame(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	f := v.Form
	player, opponent := f.Required("player"), f.Required("opponent")
	if player == opponent && player != "" {
		f.Fail("opponent", "Nobody can play themself.")
	}
	if !f.Filled(newGame.winner()) && !newGame.numbers(l.Scoring).typed(f, len(newSeats)) {
		start := func(ctx context.Context, actor auth.Actor, leagueID string, round int, in rounds.GameInput) (view.Match, error) {
			in.Round = round
			return v.App.Rounds.StartGame(ctx, actor, leagueID, in)
		}
		return inRound(v, start, rounds.GameInput{Player: player, Opponent: opponent}, func(game view.Match) string { return ui.Versus(game) + " has its slip below." })
	}
	slip := newGame.read(f, l.Scoring, "slips[0]", []string{newSeats[0].Player, newSeats[1].Player})
	slip.Seats[0].Player, slip.Seats[1].Player = player, opponent
	return saveSlips(v, l, reports.SlipsInput{Slips: []reports.Slip{slip}}, func() (view.Round, error) {
		seats := slices.Clone(newSeats)
		seats[0].Player, seats[1].Player = player, opponent
		return view.Round{Matches: []view.Match{{Seats: seats}}}, nil
	})
}
