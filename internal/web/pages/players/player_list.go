package players

import (
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func listPlayers(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	entered, err := request.All(func(page view.PageRequest) (view.Page[view.Player], error) {
		return v.App.Players.List(v.Context(), v.Actor, l.ID, page)
	})
	if err != nil {
		return err
	}
	var people []view.Lookalike
	if !l.Viewer.Volunteer {
		if people, err = v.App.People.Regulars(v.Context(), v.Actor, l.Store); err != nil {
			return err
		}
	}
	return v.Render(ui.LeaguePage(l, "players"), listPage(v.Form, l, entered, absent(people, entered), v.App.Links.LocalOnly()))
}

// absent returns the store's people who are not among the players.
func absent(people []view.Lookalike, entered []view.Player) []form.Option {
	playing := make(map[string]bool, len(entered))
	for _, player := range entered {
		playing[player.Person] = true
	}
	var options []form.Option
	for _, person := range people {
		if !playing[person.ID] {
			label := person.Name
			if person.SameName {
				label += " · " + person.Hint()
			}
			options = append(options, form.Option{Value: person.ID, Label: label})
		}
	}
	return options
}
