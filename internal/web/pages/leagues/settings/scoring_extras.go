package settings

import (
	"cmp"
	"strings"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// The prefixes of the fields for what a store adds to its game's own points.
const extrasField, unplayedField = "extras.", "deadlines.points."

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

func extraPoints(x *scoring.Extras) map[string]*scoring.Points {
	return map[string]*scoring.Points{
		"extras.played": &x.Played, "extras.new_opponent": &x.NewOpponent, "extras.painted": &x.Painted,
		"extras.round_cap": &x.RoundCap, "extras.hobby_round_cap": &x.HobbyRoundCap, "extras.hobby_cap": &x.HobbyCap,
	}
}

func fillExtras(f *form.Form, s league.Settings) {
	for name, points := range extraPoints(&s.Extras) {
		if *points != 0 {
			f.Set(name, points.String())
		}
	}
	if s.Extras.BestRounds != 0 {
		f.SetInt("extras.best_rounds", &s.Extras.BestRounds)
	}
	f.Set("extras.concessions", string(s.Extras.Concessions))
	f.Set("extras.friendlies", string(s.Extras.Friendlies))
	unplayed := s.Deadlines.Points
	for name, points := range map[string]*scoring.Points{
		"one_tried": unplayed.OneTried, "both_tried": unplayed.BothTried, "did_not_try": &unplayed.DidNotTry, "neither_tried": &unplayed.NeitherTried,
	} {
		if points != nil {
			f.Set(unplayedField+name, points.String())
		}
	}
}

// readExtras keeps the games that it takes to win a prize, which are set with the prizes.
func readExtras(f *form.Form, s league.Settings, in *leagues.SettingsInput) {
	none := new(scoring.Points)
	in.Extras = &scoring.Extras{
		BestRounds: f.Limit("extras.best_rounds"), MinGames: s.Extras.MinGames,
		Concessions: unlessUsual(f, "extras.concessions", scoring.CountFully), Friendlies: unlessUsual(f, "extras.friendlies", scoring.CountNothing),
	}
	for name, points := range extraPoints(in.Extras) {
		if *points = *cmp.Or(optionalPoints(f, name), none); *points == 0 && f.Filled(name) && strings.HasSuffix(name, "_cap") {
			f.Fail(name, form.ZeroLimit)
		}
	}
	in.Deadlines = &leagues.DeadlinesInput{Points: &league.ForfeitPoints{
		OneTried: optionalPoints(f, unplayedField+"one_tried"), BothTried: optionalPoints(f, unplayedField+"both_tried"),
		DidNotTry:    *cmp.Or(optionalPoints(f, unplayedField+"did_not_try"), none),
		NeitherTried: *cmp.Or(optionalPoints(f, unplayedField+"neither_tried"), none),
	}}
}

// unlessUsual leaves the default unsaid, so that an untouched form sets no extras.
func unlessUsual(f *form.Form, name string, usual scoring.Counting) scoring.Counting {
	if chosen := scoring.Counting(f.Text(name)); chosen != usual {
		return chosen
	}
	return ""
}

// optionalPoints returns nil for an empty field.
func optionalPoints(f *form.Form, name string) *scoring.Points {
	if !f.Filled(name) {
		return nil
	}
	return new(readPoints(f, name))
}
