package players

import (
	"fmt"

	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/importing"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
)

func addPlayer(v *request.Request) error {
	return add(v, []players.PlayerInput{{Name: v.Form.Get("players[0].name"), Faction: v.Form.Get("players[0].faction")}})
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
	added, err := request.Apply(v, v.App.Players.AddMany, v.ID(), players.PlayersInput{Players: inputs})
	if err != nil {
		return err
	}
	message := fmt.Sprintf("Added %d players.", len(added.Players))
	if len(added.Players) == 1 {
		message = "Added " + added.Players[0].Name + "."
	}
	return v.Done(paths.League(v.ID(), "players"), message)
}
