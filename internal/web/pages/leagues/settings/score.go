package settings

import (
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

var scoreField = form.Field{
	Name: "options.score", Label: "A game's score is",
	Hint: "The tracker counts it, and tiebreaks add it up. Mission points decide who wins, unless they are added to the army points.",
}

// scores offers the tracker's default under the value that the league has for it, so that saving the form changes nothing.
func scores(l view.LeagueSummary) []form.Option {
	army := form.Option{Label: "Army points destroyed"}
	if l.Options.Score != "" {
		army.Value = string(battle.ScoreArmyPoints)
	}
	return []form.Option{army, {Value: string(battle.ScoreMissionPoints), Label: "Mission points"}, {Value: string(battle.ScoreBoth), Label: "Both, added together"}}
}

// readScore keeps the league's other options, which are its house rules.
func readScore(f *form.Form, l view.LeagueSummary, in *leagues.SettingsInput) {
	if f.All(scoreField.Name) != nil {
		in.Options = &l.Options
		in.Options.Score = battle.Score(f.Text(scoreField.Name))
	}
}
