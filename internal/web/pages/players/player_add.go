package players

import (
	"context"
	"fmt"

	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/importing"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func addPlayer(v *request.Request) error {
	return addNamed(v, players.PlayerInput{
		Name: v.Form.Get("players[0].name"), Faction: v.Form.Get("players[0].faction"), Side: v.Form.Get("players[0].side"),
		Team: v.Form.Get("players[0].team"),
	})
}

// addMany sends pasted names to the preview that a file has.
func addMany(v *request.Request) error {
	if _, err := v.OwnLeague(); err != nil {
		return err
	}
	v.Form.Required("names")
	return importing.Begin(v, paths.League(v.ID(), "players", "import"), request.KeptFile{Content: []byte(v.Form.Get("names"))})
}

func addRegulars(v *request.Request) error {
	var inputs []players.PlayerInput
	for _, person := range v.Form.All("regulars") {
		inputs = append(inputs, players.PlayerInput{Person: person})
	}
	v.Form.Alias("players", "regulars")
	return add(v, inputs)
}

func addSelf(v *request.Request) error {
	me, err := v.App.Accounts.Me(v.Context(), v.Actor)
	if err != nil {
		return err
	}
	return add(v, []players.PlayerInput{{Name: me.Name, Self: true}})
}

func add(v *request.Request, inputs []players.PlayerInput) error {
	back := ui.Link{Label: "Players", URL: paths.League(v.ID(), "players")}
	return request.AskFirst(v, request.Asked[view.NewPlayers]{
		Question: request.Question{Title: "Add them after the start?", Button: "Add them", Back: back},
		Do: func(ctx context.Context) (view.NewPlayers, error) {
			return v.App.Players.AddMany(ctx, v.Actor, v.ID(), players.PlayersInput{Players: inputs})
		},
		Unless: joinsPlainly,
		Done: func(added view.NewPlayers) error {
			if len(added.Players) == 1 {
				return v.Done(back.URL, "Added "+added.Players[0].Name+".")
			}
			return v.Done(back.URL, fmt.Sprintf("Added %d players.", len(added.Players)))
		},
	})
}

// joinsPlainly reports whether joining has no consequence to warn of, as it has in a running round robin or bracket.
func joinsPlainly(change view.Change) bool { return len(change.Sentences) == 0 }
