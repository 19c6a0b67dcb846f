package settings

import (
	"context"
	"strings"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

const (
	// filledFrom is the system whose values the game's form was given. Choosing another fills it afresh.
	filledFrom = "filled_from"
	// redraw is the button that updates the example and saves nothing. The page's script sends it as byScript.
	redraw, byScript = "redraw", "script"
)

func showScoring(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if v.Form.Fresh() {
		fillGame(v.Form, l.Settings)
		fillExtras(v.Form, l.Settings)
		v.Form.Set(scoreField.Name, string(l.Options.Score))
	}
	page := ui.Page{Title: "Scoring", Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, scoringPage(v.Form, l.LeagueSummary, exampleOf(v.Form)))
}

func saveScoring(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if v.Form.Text(redraw) == byScript {
		v.AnswerAtOnce()
		return showScoring(v)
	}
	if system := league.System(v.Form.Text("system")); string(system) != v.Form.Text(filledFrom) {
		startFrom(v.Form, l.Settings, system)
		return showScoring(v)
	}
	if v.Form.Filled(redraw) {
		return showScoring(v)
	}
	var in leagues.SettingsInput
	if v.Form.Filled("scoring.outcome") {
		in = readScoring(v.Form)
	}
	readExtras(v.Form, l.Settings, &in)
	readScore(v.Form, l.LeagueSummary, &in)
	back := ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}
	return request.AskFirst(v, request.Asked[view.League]{
		Question: request.Question{Title: "Change the scoring?", Lead: "It applies to the games already played too.", Button: "Save the scoring", Back: back, Edit: showScoring},
		Do:       func(ctx context.Context) (view.League, error) { return v.App.Leagues.Update(ctx, v.Actor, l.ID, in) },
		Done:     func(view.League) error { return v.Done(back.URL, "The scoring is saved.") },
		Unless:   func(view.Change) bool { return l.CurrentRound == 0 },
	})
}

// startFrom replaces what the form holds of the game with a system's preset, or with plain scoring if there is none.
func startFrom(f *form.Form, s league.Settings, system league.System) {
	preset, known := system.Settings()
	if !known {
		preset = league.SystemSettings{Points: scoring.DefaultScheme(), Tiebreaks: scoring.DefaultTiebreaks()}
	}
	s.Use(preset)
	for name := range f.Values() {
		if !strings.HasPrefix(name, extrasField) && !strings.HasPrefix(name, unplayedField) && name != scoreField.Name {
			f.Set(name)
		}
	}
	fillGame(f, s)
}

func fillGame(f *form.Form, s league.Settings) {
	f.Set("system", string(s.System))
	f.Set(filledFrom, string(s.System))
	f.Set("scoring.name", s.Scoring.Name)
	fillFigures(f, s.Scoring)
	fillEarning(f, s)
	fillRanking(f, s)
}

// readScoring returns the settings that a system fills in.
func readScoring(f *form.Form) leagues.SettingsInput {
	system := scoring.System{Name: f.Text("scoring.name")}
	in := leagues.SettingsInput{System: new(league.System(f.Text(filledFrom))), Scoring: &system}
	readEarning(f, &in)
	readRanking(f, readFigures(f, &system), &in)
	return in
}
