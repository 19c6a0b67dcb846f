package prizes

import (
	"cmp"
	"fmt"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// fillRules leaves the rules as they were typed, if theirs is the form that was sent.
func fillRules(f *form.Form, l view.League) {
	if f.All("prizes.places") != nil {
		return
	}
	f.SetInt("prizes.places", new(l.Prizes.PlaceCount()))
	setUnlessZero(f, "extras.min_games", l.Extras.MinGames)
	f.SetChecked("prizes.one_each", l.Prizes.OneEach)
	f.Set("prizes.entry_fee", l.Prizes.EntryFee)
}

func saveRules(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	f := v.Form
	l.Extras.MinGames = f.IntOr("extras.min_games", 0)
	rules := league.PrizeRules{Places: f.OptionalInt("prizes.places"), OneEach: f.Checked("prizes.one_each"), EntryFee: f.Get("prizes.entry_fee")}
	return onLeague(v, v.App.Leagues.Update, leagues.SettingsInput{Extras: &l.Extras, Prizes: &rules}, "prizes", "The prizes are saved.")
}

func readPoints(f *form.Form, name string) scoring.Points {
	points, err := scoring.ParsePoints(cmp.Or(f.Decimal(name), "0"))
	if err != nil {
		f.Fail(name, "%v.", err)
	}
	return points
}

func setUnlessZero(f *form.Form, name string, n int) {
	if n != 0 {
		f.SetInt(name, &n)
	}
}

// weekCount is how many rounds the form shows: all that the league has, or has planned for.
func weekCount(l view.League) int {
	count := max(l.TotalRounds, 1)
	for _, week := range l.Weeks {
		count = max(count, week.Round)
	}
	return min(count, league.MaxRounds)
}

func weekField(i int, name string) string { return fmt.Sprintf("weeks[%d].%s", i, name) }

func showWeeks(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if v.Form.Fresh() {
		for _, week := range l.Weeks {
			setUnlessZero(v.Form, weekField(week.Round-1, "army_points"), week.ArmyPoints)
			v.Form.Set(weekField(week.Round-1, "scenario"), week.Scenario)
		}
	}
	return v.Render(below(l, ui.WeeksTitle(l.Settings), "Players see each round's beside their game."), weeksPage(v.Form, weekCount(l), ui.SizeLabel(l.Settings)))
}

func saveWeeks(v *request.Request) error {
	weeks := make([]league.Week, league.MaxRounds)
	for i := range weeks {
		weeks[i] = league.Week{Round: i + 1, ArmyPoints: v.Form.IntOr(weekField(i, "army_points"), 0), Scenario: v.Form.Get(weekField(i, "scenario"))}
	}
	return onLeague(v, v.App.Leagues.Update, leagues.SettingsInput{Weeks: &weeks}, "organise", "What each round is played with is saved.")
}
