package settings

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
)

func showNew(v *request.Request) error {
	store, err := v.OwnStore()
	if err != nil {
		return err
	}
	if hasOrigin(v) {
		return showFromOrigin(v, store)
	}
	offered, err := origins(v, store)
	if err != nil {
		return err
	}
	earlier, err := everyLeague(v, store)
	if err != nil {
		return err
	}
	draft := newLeague(store)
	if v.Form.Fresh() {
		fill(v.Form, draft)
	}
	page := ui.Page{Title: "New league", Back: ui.Link{Label: store.Name, URL: paths.Store(store.ID)}}
	return v.Render(page, newPage(v.Form, store, offered, earlier, draft))
}

func createLeague(v *request.Request) error {
	store, err := v.OwnStore()
	if err != nil {
		return err
	}
	var in leagues.SettingsInput
	if hasOrigin(v) {
		o, err := chosenOrigin(v, store)
		if err != nil {
			return err
		}
		in = readOrigin(v.Form, store, o)
	} else {
		in = read(v.Form, newLeague(store))
	}
	created, err := request.Apply(v, v.App.Leagues.Create, store.ID, in)
	if err != nil {
		return err
	}
	return v.Done(paths.League(created.ID, "players"), "The league is ready. Now add its players.")
}

func newLeague(store view.Store) view.LeagueSummary {
	draft := view.LeagueSummary{Settings: league.DefaultSettings(), TimeZone: store.TimeZone}
	draft.Ruleset = rules.Rulesets()[0].ID
	return draft
}
