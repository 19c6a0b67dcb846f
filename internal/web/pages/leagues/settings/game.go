package settings

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/rules"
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
var gameField = form.Field{Name: "ruleset", Label: "Game", Hint: "Each brings its own scoring, which you can change afterwards."}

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
