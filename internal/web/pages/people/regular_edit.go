package people

import (
	"slices"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func saveEmail(v *request.Request) error {
	if _, err := request.Apply(v, v.App.People.SetEmail, v.ID(), view.EmailInput{Email: v.Form.Get("email")}); err != nil {
		return err
	}
	return v.Done(paths.Person(v.ID()), "The address is saved.")
}

// showPersonLink keeps no receipt: a repeat is harmless, and a receipt holds no link to show.
func showPersonLink(v *request.Request) error {
	link, err := v.App.People.NewLink(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	return v.Render(ui.Page{Title: "Private link", Back: ui.Link{Label: link.Name, URL: paths.Person(link.ID)}},
		ui.SecretLink(link.URL, link.LocalOnly, "Whoever holds this link can play as "+link.Name+", so show it to nobody else."))
}

func showErasure(v *request.Request) error {
	person, err := v.App.People.Regular(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	return v.Render(ui.Page{Title: "Erase " + person.Name, Back: ui.Link{Label: person.Name, URL: paths.Person(person.ID)}}, erasurePage(v.Form))
}

func erase(v *request.Request) error {
	person, err := v.App.People.Regular(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	if !v.Form.Checked("sure") {
		v.Form.Fail("sure", "Tick this to go ahead.")
	}
	if _, err := request.Act(v, v.App.People.Erase, person.ID); err != nil {
		return err
	}
	if slices.Contains(v.Actor.People, person.ID) {
		if err := v.ForgetPlayer(person.ID); err != nil {
			return err
		}
	}
	if person.Staff {
		return v.Done(paths.Store(person.Store, "people"), "Their details are erased. Their games remain.")
	}
	return v.Done(paths.Home, "Your details are erased.")
}
