package settings

import (
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

func showSettings(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if v.Form.Fresh() {
		fill(v.Form, l.LeagueSummary)
	}
	page := ui.Page{Title: "League settings", Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, settingsForm(v.Form, l.LeagueSummary, "Save"))
}

func updateLeague(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if _, err := request.Apply(v, v.App.Leagues.Update, l.ID, read(v.Form, l.LeagueSummary)); err != nil {
		return err
	}
	return v.Done(paths.League(l.ID, "organise"), "The settings are saved.")
}
