package settings

import (
	"context"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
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
	in, back := read(v.Form, l.LeagueSummary), ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}
	return request.AskFirst(v, request.Asked[view.League]{
		Question: request.Question{Title: "Save these settings?", Button: "Save them", Back: back, Edit: showSettings},
		Unless:   func(change view.Change) bool { return request.NothingToSay(change) && len(change.Moves) == 0 },
		Do:       func(ctx context.Context) (view.League, error) { return v.App.Leagues.Update(ctx, v.Actor, l.ID, in) },
		Done:     func(view.League) error { return v.Done(back.URL, "The settings are saved.") },
	})
}
