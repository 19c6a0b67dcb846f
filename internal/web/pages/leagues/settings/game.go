package settings

import (
	"context"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/scoring"
)

const (
	// filledFrom is the system whose values the game's form was given. Choosing another fills it afresh.
	filledFrom = "filled_from"
	// redraw is the button that updates the example and saves nothing. The page's script sends it as byScript.
	redraw, byScript = "redraw", "script"
)

// otherGames offers the games that have a system and no ruleset.
func otherGames() (options []form.Option) {
	for _, system := range league.Systems() {
		if preset, _ := system.Settings(); preset.Ruleset == league.NoRuleset {
			options = append(options, form.Option{Value: string(system), Label: preset.Scoring.Name})
		}
	}
	return options
}

// gameField chooses a league's game. Its value is a ruleset, or one of otherGames.
var gameField = form.Field{Name: "ruleset", Label: "Game", Hint: "Afterwards, Game and scoring changes its points, or names a game of your own."}

func gameOptions() (options []form.Option) {
	for _, ruleset := range rules.Rulesets() {
		options = append(options, form.Option{Value: ruleset.ID, Label: ruleset.Name})
	}
	return append(append(options, otherGames()...), form.Option{Value: league.NoRuleset, Label: "Another game"})
}

func gameOf(s league.Settings) string {
	if preset, _ := s.System.Settings(); preset.Ruleset == league.NoRuleset && !s.HasRuleset() {
		return string(s.System)
	}
	return s.Ruleset
}

// readGame asks for the chosen game in place of the one that s has.
func readGame(f *form.Form, s league.Settings, in *leagues.SettingsInput) {
	choice := f.Text(gameField.Name)
	switch preset, _ := league.System(choice).Settings(); {
	case choice == gameOf(s):
		in.Ruleset = &s.Ruleset
	case preset.Ruleset == league.NoRuleset:
		in.Ruleset, in.System = &preset.Ruleset, &preset.System
	default:
		in.Ruleset, in.System = &choice, new(league.System(""))
	}
}

func showGame(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if v.Form.Fresh() {
		fillGame(v.Form, l.Settings)
	}
	page := ui.Page{Title: "Game and scoring", Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, gamePage(v.Form, l.ID, exampleOf(v.Form)))
}

func saveGame(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if v.Form.Text(redraw) == byScript {
		v.AnswerAtOnce()
		return showGame(v)
	}
	if system := league.System(v.Form.Text("system")); string(system) != v.Form.Text(filledFrom) {
		startFrom(v.Form, l.Settings, system)
		return showGame(v)
	}
	if v.Form.Filled(redraw) {
		return showGame(v)
	}
	in, back := readScoring(v.Form), ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}
	return request.AskFirst(v, request.Asked[view.League]{
		Question: request.Question{Title: "Change the scoring?", Lead: "It applies to the games already played too.", Button: "Save the scoring", Back: back, Edit: showGame},
		Do:       func(ctx context.Context) (view.League, error) { return v.App.Leagues.Update(ctx, v.Actor, l.ID, in) },
		Done:     func(view.League) error { return v.Done(back.URL, "The scoring is saved.") },
		Unless:   func(view.Change) bool { return l.CurrentRound == 0 },
	})
}

// startFrom replaces all that the form holds with a system's preset, or with plain scoring if there is none.
func startFrom(f *form.Form, s league.Settings, system league.System) {
	preset, known := system.Settings()
	if !known {
		preset = league.SystemSettings{Points: scoring.DefaultScheme(), Tiebreaks: scoring.DefaultTiebreaks()}
	}
	s.Use(preset)
	for name := range f.Values() {
		f.Set(name)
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

// readScoring returns every setting of the game's form.
func readScoring(f *form.Form) leagues.SettingsInput {
	system := scoring.System{Name: f.Text("scoring.name")}
	in := leagues.SettingsInput{System: new(league.System(f.Text(filledFrom))), Scoring: &system}
	readEarning(f, &in)
	readRanking(f, readFigures(f, &system), &in)
	return in
}
