package settings

import (
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/scoring"
)

// usualTiebreaks is how many tiebreaks the form has room for, unless the league has more.
const usualTiebreaks = 3

var (
	roundLengths = []form.Option{
		{Value: "1w", Label: "1 week"}, {Value: "2w", Label: "2 weeks"}, {Value: "4w", Label: "4 weeks"},
		{Value: "3d", Label: "3 days"}, {Value: "1d", Label: "1 day"}, {Value: "3h", Label: "3 hours"},
		{Value: "150m", Label: "2½ hours"}, {Value: "2h", Label: "2 hours"}, {Value: "90m", Label: "90 minutes"},
	}
	visibilities = []form.Option{
		{Value: string(league.Public), Label: "Anyone"}, {Value: string(league.Private), Label: "Its players and staff"},
	}
)

func rulesetOptions() []form.Option {
	var options []form.Option
	for _, ruleset := range rules.Rulesets() {
		options = append(options, form.Option{Value: ruleset.ID, Label: ruleset.Name})
	}
	return append(options, form.Option{Value: league.NoRuleset, Label: "Another game (results only)"})
}

func tiebreakOptions() []form.Option {
	options := []form.Option{{Label: "None"}}
	for _, tiebreak := range scoring.Tiebreaks() {
		options = append(options, form.Option{Value: string(tiebreak), Label: tiebreak.Label()})
	}
	return options
}
