package attendance

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func showPlayer(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	player, err := v.App.Attendance.Get(v.Context(), v.Actor, v.Param("player"))
	if err != nil {
		return err
	}
	if player.League != l.ID {
		return fault.NotFound("player")
	}
	page := ui.Page{Title: "Sit out or drop", Lead: player.Name + " · " + l.Name, Back: ui.Link{Label: "My games", URL: paths.MyGames}}
	var others []form.Option
	if l.Viewer.Staff {
		page = ui.Page{Title: player.Name, Lead: l.Name, Back: ui.Link{Label: "Attendance", URL: paths.League(l.ID, "attendance")}}
		players, err := everyone(v)
		if err != nil {
			return err
		}
		others = options(players, func(other view.Attendance) bool { return other.ID != player.ID })
	}
	var rounds []int
	if player.Team == "" {
		rounds = plannable(l, player)
	}
	fill(v.Form, player, rounds)
	return v.Render(page, playerPage(v.Form, l, player, rounds, others))
}

// fill gives their stored values to the page's forms, but for one that was just sent.
func fill(f *form.Form, player view.Attendance, rounds []int) {
	for _, round := range rounds {
		if name := planField(round); !f.Filled(name) {
			f.Set(name, string(planOf(player, round)))
			f.Set("was_"+name, f.Get(name))
		}
	}
	if !f.Troubled("avoid", "stand_in", "table") {
		if player.Table > 0 {
			f.SetInt("table", &player.Table)
		}
		f.Set("avoid", player.Avoid...)
		f.SetChecked("stand_in", player.StandIn)
	}
}

func planField(round int) string { return fmt.Sprintf("round_%d", round) }

func planOf(player view.Attendance, round int) view.Plan {
	switch {
	case slices.Contains(player.SitsOut, round):
		return view.SitOut
	case slices.Contains(player.Byes, round):
		return view.AwardedBye
	}
	return view.Play
}

// plannable returns the rounds whose plans the viewer may change.
func plannable(l view.League, player view.Attendance) (rounds []int) {
	first := l.CurrentRound + 1
	if l.Viewer.Staff && l.CurrentRound >= player.Joined && !l.OpenPlay(l.CurrentRound) {
		first = l.CurrentRound
	}
	for round := first; round <= l.Rounds && l.Stage(round).SittingOut; round++ {
		if l.Viewer.Staff || planOf(player, round) != view.AwardedBye {
			rounds = append(rounds, round)
		}
	}
	return rounds
}

func planOptions(l view.League, player view.Attendance) []form.Option {
	plans := []form.Option{{Value: string(view.Play), Label: "Play"}, {Value: string(view.SitOut), Label: "Sit out"}}
	if l.Viewer.Staff && !player.StandIn {
		plans = append(plans, form.Option{Value: string(view.AwardedBye), Label: "Bye"})
	}
	return plans
}

func roundLabel(l view.League, round int) string {
	switch {
	case round == l.CurrentRound:
		return fmt.Sprintf("Round %d, already paired", round)
	case round <= len(l.Schedule):
		return fmt.Sprintf("Round %d, from %s", round, l.Schedule[round-1].OpensAt.In(ui.Zone(l.TimeZone)).Format("Mon 2 Jan"))
	}
	return fmt.Sprintf("Round %d", round)
}

// leftOut reports whether a player could play in the current round, and has no game in it.
func leftOut(l view.League, player view.Attendance) bool {
	round := l.CurrentRound
	if l.Status != league.Running || l.OpenPlay(round) || !l.Stage(round).SittingOut || l.OneDay && !player.CheckedIn {
		return false
	}
	return !player.Placed && !player.Dropped && !player.StandIn && planOf(player, round) == view.Play
}
