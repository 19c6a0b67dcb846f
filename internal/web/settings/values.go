package settings

import (
	"fmt"
	"time"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/seasons"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// fill starts the form from a league's settings.
func fill(f *form.Form, l view.LeagueSummary) {
	f.Set("name", l.Name)
	f.Set("ruleset", l.Ruleset)
	f.Set("visibility", string(l.Visibility))
	f.SetInt("rounds", &l.Rounds)
	f.Set("round_length", l.RoundLength.String())
	f.Set("starts_at", form.Clock(l.StartsAt, ui.Zone(l.TimeZone)))
	for name, points := range awards(&l.Points) {
		f.Set(name, points.String())
	}
	for i, tiebreak := range l.Tiebreaks {
		f.Set(tiebreakField(i), string(tiebreak))
	}
	fillHouseRules(f, l)
}

// read returns the settings that the form asks for in place of l's. What the
// form does not show keeps its value.
func read(f *form.Form, l view.LeagueSummary) seasons.SettingsInput {
	for name, award := range awards(&l.Points) {
		var err error
		if *award, err = scoring.ParsePoints(f.Decimal(name)); err != nil {
			f.Fail(name, "%v.", err)
		}
	}
	tiebreaks := []scoring.Tiebreak{}
	for i := range scoring.Tiebreaks() {
		if name := tiebreakField(i); f.Filled(name) {
			tiebreaks = append(tiebreaks, scoring.Tiebreak(f.Text(name)))
		}
	}
	in := seasons.SettingsInput{
		Name: new(f.Get("name")), Visibility: new(league.Visibility(f.Text("visibility"))),
		Points: &l.Points, Tiebreaks: &tiebreaks,
	}
	// A form that was opened before round 1 still has the schedule, and is told if that is too late.
	if l.CurrentRound == 0 || f.Filled("rounds") {
		readSchedule(f, l, &in)
	}
	readHouseRules(f, l, &in)
	return in
}

func readSchedule(f *form.Form, l view.LeagueSummary, in *seasons.SettingsInput) {
	in.Ruleset, in.Rounds, in.RoundLength = new(f.Text("ruleset")), new(f.Int("rounds")), new(f.Text("round_length"))
	zone := ui.Zone(l.TimeZone)
	if f.Text("starts_at") == form.Clock(l.StartsAt, zone) {
		return
	}
	in.StartsAt = f.Time("starts_at", zone)
	in.ClearStart = in.StartsAt == nil
	if in.StartsAt != nil && in.StartsAt.Before(time.Now()) {
		f.Fail("starts_at", "That time has passed, and players must be added first. Choose a later one.")
	}
}

func awards(scheme *scoring.Scheme) map[string]*scoring.Points {
	return map[string]*scoring.Points{
		"points.win": &scheme.Win, "points.draw": &scheme.Draw, "points.loss": &scheme.Loss, "points.bye": &scheme.Bye,
	}
}

func tiebreakField(i int) string { return fmt.Sprintf("tiebreaks[%d]", i) }
