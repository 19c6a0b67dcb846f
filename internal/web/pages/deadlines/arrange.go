package deadlines

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// arranging is a match as its players and staff see it while it waits to be played.
type arranging struct {
	view.Arrangement
	match view.MatchDetail
	zone  string
}

func loadArranging(v *request.Request) (a arranging, err error) {
	if a.Arrangement, err = v.App.Deadlines.Arrangement(v.Context(), v.Actor, v.ID()); err != nil {
		return a, err
	}
	if a.match, err = v.App.Reports.Match(v.Context(), v.Actor, v.ID()); err != nil {
		return a, err
	}
	l, err := v.App.Leagues.Get(v.Context(), v.Actor, a.match.League)
	a.zone = l.TimeZone
	return a, err
}

func showArrangement(v *request.Request) error {
	a, err := loadArranging(v)
	if err != nil {
		return err
	}
	if v.Form.All("deadline") == nil && a.Deadline != nil {
		zone := ui.Zone(a.zone)
		week := slices.MaxFunc([]time.Time{*a.Deadline, v.App.Now()}, time.Time.Compare).In(zone).AddDate(0, 0, 7)
		v.Form.Set("deadline", form.Clock(&week, zone))
	}
	if v.Form.All("ruling") == nil && a.Forfeit != "" {
		v.Form.Set("ruling", a.ruling())
	}
	stayed := slices.DeleteFunc(slices.Clone(a.match.Seats), func(seat view.Seat) bool { return seat.Dropped })
	if v.Form.All("ruling") == nil && a.match.Deserted() && len(stayed) == 1 {
		v.Form.Set("ruling", stayed[0].Player)
	}
	page := ui.Page{Title: "Arranging the game", Back: ui.Link{Label: ui.Versus(a.match.Match), URL: paths.Match(a.Match)}}
	return v.Render(page, arrangePage(v.Form, a))
}

// rulings offers each player by id, as the one who tried, and then the other rulings.
func (a arranging) rulings() (options []form.Option) {
	for _, seat := range a.Seats {
		options = append(options, form.Option{Value: seat.Player, Label: "Only " + seat.Name + " tried"})
	}
	if len(a.Seats) > 2 {
		return append(options, form.Option{Value: bothTried.Value, Label: "All tried"}, form.Option{Value: neitherTried.Value, Label: "Nobody tried"})
	}
	return append(options, bothTried, neitherTried)
}

// ruling returns the option for the ruling that stands.
func (a arranging) ruling() string {
	for _, seat := range a.match.Seats {
		if seat.Outcome == matches.Win {
			return seat.Player
		}
	}
	return string(a.Forfeit)
}

var (
	bothTried    = form.Option{Value: string(league.BothTried), Label: "Both tried"}
	neitherTried = form.Option{Value: string(league.NeitherTried), Label: "Neither tried"}
)

func backToMatch(v *request.Request, err error, message string) error {
	if err != nil {
		return err
	}
	return v.Done(paths.Match(v.ID(), "arrange"), message)
}

func noteTried(v *request.Request) error {
	_, err := request.Apply(v, v.App.Deadlines.Tried, v.ID(), deadlines.TriedInput{Note: v.Form.Get("note")})
	return backToMatch(v, err, "Noted. Your opponent and staff can see it.")
}

func extendMatch(v *request.Request) error {
	a, err := loadArranging(v)
	if err != nil {
		return err
	}
	if err := v.RequireStaff(a.match.Viewer.Staff); err != nil {
		return err
	}
	_, err = request.Apply(v, v.App.Deadlines.Extend, v.ID(), deadlines.ExtensionInput{Deadline: requiredTime(v.Form, "deadline", a.zone)})
	return backToMatch(v, err, "The game has its new deadline.")
}

func requiredTime(f *form.Form, name, zone string) (t time.Time) {
	f.Required(name)
	return *cmp.Or(f.Time(name, ui.Zone(zone)), &t)
}

func ruleUnplayed(v *request.Request) error {
	v.Form.Alias("player", "ruling")
	in := deadlines.UnplayedInput{Ruling: league.Forfeit(v.Form.Required("ruling")), Reason: v.Form.Get("reason")}
	if in.Ruling != league.BothTried && in.Ruling != league.NeitherTried {
		in.Ruling, in.Player = league.OneTried, string(in.Ruling)
	}
	return request.AskFirst(v, request.Asked[view.Arrangement]{
		Question: request.Question{
			Title: "Rule the game unplayed?", Button: "Rule it unplayed", Edit: showArrangement,
			Back: ui.Link{Label: "Arranging the game", URL: paths.Match(v.ID(), "arrange")},
		},
		Do: func(ctx context.Context) (view.Arrangement, error) {
			return v.App.Deadlines.RuleUnplayed(ctx, v.Actor, v.ID(), in)
		},
		Done: func(view.Arrangement) error { return backToMatch(v, nil, "The game is ruled unplayed.") },
	})
}
