package rounds

import (
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showPlay(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	if l.Viewer.Staff {
		return showStaffPlay(v, l)
	}
	choice, err := v.App.Rounds.Opponents(v.Context(), v.Actor, l.ID, "")
	if err != nil {
		return err
	}
	page := ui.Page{Title: "Start a game", Lead: l.Name + " · " + ui.Progress(l.LeagueSummary), Back: ui.Link{Label: "My games", URL: paths.MyGames}}
	return v.Render(page, playPage(v.Form, choice))
}

func showStaffPlay(v *request.Request, l view.League) error {
	players, err := request.All(func(page view.PageRequest) (view.Page[view.Player], error) {
		return v.App.Players.List(v.Context(), v.Actor, l.ID, page)
	})
	if err != nil {
		return err
	}
	options := []form.Option{{Label: "Choose a player"}}
	for _, player := range view.Entrants(players) {
		options = append(options, form.Option{Value: player.ID, Label: player.Name})
	}
	if v.Form.Fresh() {
		v.Form.Set("player", l.Viewer.Player)
	}
	page := ui.Page{Title: "Start a game", Lead: ui.Progress(l.LeagueSummary), Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, staffPlayPage(v.Form, options))
}

func startGame(v *request.Request) error {
	in := rounds.GameInput{Player: v.Form.Text("player"), Opponent: v.Form.Text("opponent")}
	match, err := request.Apply(v, v.App.Rounds.StartGame, v.ID(), in)
	if err != nil {
		return err
	}
	return v.Done(paths.Match(match.ID), "The game is on. Report it here when you have played.")
}

func showCallOff(v *request.Request) error {
	match, err := v.App.Reports.Match(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	const refusal = "Only this match's players and the store's staff can call it off."
	switch {
	case v.Actor.Anonymous():
		return fault.Unauthenticated(refusal)
	case match.Viewer.Player == "" && !match.Viewer.Staff:
		return fault.Forbidden(refusal)
	}
	return v.Render(ui.Page{Title: "Call off the game", Back: ui.Link{Label: ui.Versus(match.Match), URL: paths.Match(match.ID)}}, callOffPage())
}

func callOff(v *request.Request) error {
	match, err := v.App.Reports.Match(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	if _, err := request.Act(v, v.App.Rounds.CallOff, match.ID); err != nil {
		return err
	}
	next := paths.MyGames
	if match.Viewer.Player == "" {
		next = paths.League(match.League, "organise")
	}
	return v.Done(next, "The game is called off.")
}

// available sorts opponents into those who can be chosen and those who cannot.
func available(opponents []view.Opponent) (free []form.Option, busy []view.Opponent) {
	for _, opponent := range opponents {
		if opponent.Obstacle == "" {
			free = append(free, form.Option{Value: opponent.ID, Label: opponent.Name})
		} else {
			busy = append(busy, opponent)
		}
	}
	return free, busy
}
