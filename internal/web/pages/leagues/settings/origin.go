package settings

import (
	"cmp"
	"errors"
	"net/url"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// copiable is how many of the store's latest leagues have a link of their own. Any other is chosen from a list.
const copiable = 3

// origin is something that a league can start from, so that it needs only a name and a start.
type origin struct {
	title, detail string
	// field and value are how the address and the form name it.
	field, value string
	settings     league.Settings
}

func (o origin) address(store view.Store) string {
	return paths.Store(store.ID, "leagues", "new") + "?" + url.Values{o.field: {o.value}}.Encode()
}

var presetWords = map[league.Preset][2]string{
	league.StoreLeague:    {"Six-week store league", "One paired game a week, on any day"},
	league.Escalation:     {"Escalation league", "Armies grow from 100 to 300 points; players choose opponents; painting scores"},
	league.DustTournament: {"Dust tournament", "Three Swiss rounds of 90 minutes, at 300 points"},
}

func origins(v *request.Request, store view.Store) (found []origin, err error) {
	for _, preset := range league.Presets() {
		settings, _ := preset.Settings(0)
		found = append(found, origin{presetWords[preset][0], presetWords[preset][1], "preset", string(preset), settings})
	}
	earlier, err := v.App.Leagues.List(v.Context(), v.Actor, store.ID, view.PageRequest{Limit: copiable})
	for _, l := range earlier.Items {
		found = append(found, copyOf(l))
	}
	return found, err
}

// everyLeague offers all of a store's leagues for copying, or none if those that have a link are all there is.
func everyLeague(v *request.Request, store view.Store) (options []form.Option, err error) {
	current, errCurrent := request.All(func(page view.PageRequest) (view.Page[view.LeagueSummary], error) {
		return v.App.Leagues.List(v.Context(), v.Actor, store.ID, page)
	})
	archived, errArchived := request.All(func(page view.PageRequest) (view.Page[view.LeagueSummary], error) {
		return v.App.Leagues.Archived(v.Context(), v.Actor, store.ID, page)
	})
	if err := errors.Join(errCurrent, errArchived); err != nil || (len(current) <= copiable && len(archived) == 0) {
		return nil, err
	}
	for _, l := range slices.Concat(current, archived) {
		label := l.Name
		if l.StartsAt != nil {
			label += l.StartsAt.In(ui.Zone(l.TimeZone)).Format(", January 2006")
		}
		options = append(options, form.Option{Value: l.ID, Label: label})
	}
	return options, nil
}

func copyOf(l view.LeagueSummary) origin {
	return origin{"Copy " + l.Name, "Its settings and, if you like, its players", "copy_from", l.ID, l.Settings}
}

// asked returns a value of the form, or of the address that led to it.
func asked(v *request.Request, name string) string { return cmp.Or(v.Form.Text(name), v.Query(name)) }

func hasOrigin(v *request.Request) bool {
	return asked(v, "preset") != "" || asked(v, "copy_from") != ""
}

func chosenOrigin(v *request.Request, store view.Store) (origin, error) {
	if id := asked(v, "copy_from"); id != "" {
		l, err := v.App.Leagues.Get(v.Context(), v.Actor, id)
		if err == nil && l.Store != store.ID {
			err = fault.NotFound("league")
		}
		return copyOf(l.LeagueSummary), err
	}
	offered, err := origins(v, store)
	for _, o := range offered {
		if o.value == asked(v, o.field) {
			return o, err
		}
	}
	return origin{}, cmp.Or(err, error(fault.NotFound("preset")))
}

func showFromOrigin(v *request.Request, store view.Store) error {
	o, err := chosenOrigin(v, store)
	if err != nil {
		return err
	}
	v.Form.Set(o.field, o.value)
	if v.Form.Fresh() {
		v.Form.Set(gameField.Name, gameOf(o.settings))
		v.Form.SetChecked("copy_players", true)
	}
	page := ui.Page{Title: o.title, Lead: o.detail + ".", Back: ui.Link{Label: "New league", URL: paths.Store(store.ID, "leagues", "new")}}
	return v.Render(page, originForm(v.Form, o, store.TimeZone))
}

func readOrigin(f *form.Form, store view.Store, o origin) leagues.SettingsInput {
	in := leagues.SettingsInput{
		Preset: league.Preset(f.Text("preset")), CopyFrom: f.Text("copy_from"), CopyPlayers: f.Checked("copy_players"),
		Name: new(f.Get("name")), StartsAt: readStart(f, ui.Zone(store.TimeZone)),
	}
	if f.Filled(gameField.Name) {
		readGame(f, o.settings, &in)
	}
	return in
}
