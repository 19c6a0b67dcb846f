package prizes

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

var (
	concessions = []form.Option{
		{Value: string(scoring.CountFully), Label: "As any other loss"},
		{Value: string(scoring.CountResult), Label: "A loss's points, but no bonus"},
		{Value: string(scoring.CountNothing), Label: "No points at all"},
	}
	friendlies = []form.Option{
		{Value: string(scoring.CountNothing), Label: "Nothing: it is only recorded"},
		{Value: string(scoring.CountBonuses), Label: "The bonuses, whoever wins"},
		{Value: string(scoring.CountFully), Label: "As much as a league game"},
	}
)

func pointFields(x *scoring.Extras) map[string]*scoring.Points {
	return map[string]*scoring.Points{
		"extras.played": &x.Played, "extras.new_opponent": &x.NewOpponent, "extras.painted": &x.Painted,
		"extras.round_cap": &x.RoundCap, "extras.hobby_round_cap": &x.HobbyRoundCap, "extras.hobby_cap": &x.HobbyCap,
	}
}

func showRules(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	if f := v.Form; f.Fresh() {
		for name, points := range pointFields(&l.Extras) {
			if *points != 0 {
				f.Set(name, points.String())
			}
		}
		setUnlessZero(f, "extras.best_rounds", l.Extras.BestRounds)
		setUnlessZero(f, "extras.min_games", l.Extras.MinGames)
		f.Set("extras.concessions", string(l.Extras.Concessions))
		f.Set("extras.friendlies", string(l.Extras.Friendlies))
		f.SetInt("prizes.places", new(l.Prizes.PlaceCount()))
		f.SetChecked("prizes.one_each", l.Prizes.OneEach)
		f.Set("prizes.entry_fee", l.Prizes.EntryFee)
	}
	return v.Render(below(l, "Scoring and prizes", "Leave empty what you do not use. A change applies to the games already played too."), rulesPage(v.Form))
}

func saveRules(v *request.Request) error {
	f := v.Form
	extras := scoring.Extras{
		BestRounds: f.Limit("extras.best_rounds"), MinGames: f.IntOr("extras.min_games", 0),
		Concessions: unlessUsual(f, "extras.concessions", scoring.CountFully), Friendlies: unlessUsual(f, "extras.friendlies", scoring.CountNothing),
	}
	for name, points := range pointFields(&extras) {
		if *points = readPoints(f, name); *points == 0 && f.Filled(name) && strings.HasSuffix(name, "_cap") {
			f.Fail(name, form.ZeroLimit)
		}
	}
	rules := league.PrizeRules{Places: f.OptionalInt("prizes.places"), OneEach: f.Checked("prizes.one_each"), EntryFee: f.Get("prizes.entry_fee")}
	return onLeague(v, v.App.Leagues.Update, leagues.SettingsInput{Extras: &extras, Prizes: &rules}, "organise", "The scoring is saved.")
}

// unlessUsual leaves the default unsaid, so that an untouched form sets no extras.
func unlessUsual(f *form.Form, name string, usual scoring.Counting) scoring.Counting {
	if chosen := scoring.Counting(f.Text(name)); chosen != usual {
		return chosen
	}
	return ""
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
	return v.Render(below(l, ui.WeeksTitle(l.Settings), "Players see each round's beside their game."), weeksPage(v.Form, weekCount(l), l.HasArmyPoints()))
}

func saveWeeks(v *request.Request) error {
	weeks := make([]league.Week, league.MaxRounds)
	for i := range weeks {
		weeks[i] = league.Week{Round: i + 1, ArmyPoints: v.Form.IntOr(weekField(i, "army_points"), 0), Scenario: v.Form.Get(weekField(i, "scenario"))}
	}
	return onLeague(v, v.App.Leagues.Update, leagues.SettingsInput{Weeks: &weeks}, "organise", "What each round is played with is saved.")
}
