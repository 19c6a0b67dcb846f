package settings

import (
	"slices"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// section is one part of the form. Each has a file, and a template that settingsForm calls.
type section struct {
	fill func(*form.Form, view.LeagueSummary)
	read func(*form.Form, view.LeagueSummary, *leagues.SettingsInput)
	// advanced are the prefixes of its fields that are folded away until one has a problem.
	advanced []string
}

var sections = []section{
	{fill: fillBasics, read: readBasics},
	{fill: fillSchedule, read: readSchedule},
	{fill: fillFormat, read: readFormat, advanced: []string{"cut", "odd_field", "weekly_cap"}},
	{fill: fillLists, read: readLists, advanced: []string{"lists"}},
	{fill: fillHouseRules, read: readHouseRules, advanced: []string{"options"}},
	{fill: fillScore, read: readScore},
}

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

func advancedTroubled(f *form.Form) bool {
	return slices.ContainsFunc(sections, func(s section) bool { return f.Troubled(s.advanced...) })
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
