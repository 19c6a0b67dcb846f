package settings

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// section is one part of the form. Each has a file, and a template that settingsForm calls.
type section struct {
	fill func(*form.Form, view.LeagueSummary)
	read func(*form.Form, view.LeagueSummary, *leagues.SettingsInput)
}

var sections = []section{
	{fillBasics, readBasics},
	{fillSchedule, readSchedule},
	{fillFormat, readFormat},
	{fillTeams, readTeams},
	{fillSides, readSides},
	{fillLists, readLists},
	{fillHouseRules, readHouseRules},
}

// pairingFields are the prefixes of the fields that are folded away under Pairing until one has a problem.
var pairingFields = []string{"groups", "third_place", "table_size", "cut", "odd_field", "weekly_cap"}

// fill starts the form from a league's settings.
func fill(f *form.Form, l view.LeagueSummary) {
	for _, s := range sections {
		s.fill(f, l)
	}
}

// read returns the settings that the form asks for in place of l's. What the
// form does not show keeps its value.
func read(f *form.Form, l view.LeagueSummary) (in leagues.SettingsInput) {
	for _, s := range sections {
		s.read(f, l, &in)
	}
	return in
}

// changed returns nil for a value that is as the form was filled. A setting that a game's system fills in
// is read through it, so that an untouched control does not overrule the game that was just chosen.
func changed[T comparable](value, was T) *T {
	if value == was {
		return nil
	}
	return &value
}

// chosen returns the value of a choice, or nil where the form did not offer it.
func chosen[T ~string](f *form.Form, name string) *T {
	if !f.Filled(name) {
		return nil
	}
	return new(T(f.Text(name)))
}

var visibilities = []form.Option{
	{Value: string(league.Public), Label: "Anyone"}, {Value: string(league.Private), Label: "Its players and staff"},
}

func fillBasics(f *form.Form, l view.LeagueSummary) {
	f.Set("name", l.Name)
	f.Set("visibility", string(l.Visibility))
}

func readBasics(f *form.Form, _ view.LeagueSummary, in *leagues.SettingsInput) {
	in.Name, in.Visibility = new(f.Get("name")), new(league.Visibility(f.Text("visibility")))
}
