package players

import (
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showPlayer(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	player, err := v.App.Players.Get(v.Context(), v.Actor, v.Param("player"))
	if err != nil {
		return err
	}
	if player.League != l.ID {
		return fault.NotFound("player")
	}
	if player.IsTeam {
		return v.Redirect(teamPath(player))
	}
	if v.Form.All("name") == nil {
		stored, err := v.App.Players.Get(players.WithStoredNames(v.Context()), v.Actor, player.ID)
		if err != nil {
			return err
		}
		v.Form.Set("name", stored.Name)
		v.Form.Set("faction", player.Faction)
		v.Form.Set("side", player.Side)
	}
	return v.Render(frame(player), playerPage(v.Form, l, player))
}

func updatePlayer(v *request.Request) error {
	in := players.PlayerUpdate{Name: new(v.Form.Get("name")), Faction: new(v.Form.Get("faction")), CorrectGames: v.Form.Checked("correct_games")}
	if v.Form.All("side") != nil {
		in.Side = new(v.Form.Get("side"))
	}
	player, err := request.Apply(v, v.App.Players.Update, v.Param("player"), in)
	if err != nil {
		return err
	}
	return v.Done(paths.League(player.League, "players"), player.Name+" is saved.")
}

func removePlayer(v *request.Request) error {
	v.AskBefore("Remove the player?", "Their lists, bonuses and plans in this league go too. They stay among your regulars.", "Remove them", paths.Player(v.ID(), v.Param("player")))
	if _, err := request.Act(v, v.App.Players.Remove, v.Param("player")); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "players"), "The player is removed, and stays among your regulars.")
}

func frame(player view.Player) ui.Page {
	return ui.Page{Title: player.Name, Back: ui.Link{Label: "Players", URL: paths.League(player.League, "players")}}
}
