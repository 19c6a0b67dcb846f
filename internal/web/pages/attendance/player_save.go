package attendance

import (
	"context"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// savePlans sends only the rounds that were changed on this page.
func savePlans(v *request.Request) error {
	var in attendance.PlansInput
	for round := 1; round <= league.MaxRounds; round++ {
		name := planField(round)
		if plan := v.Form.Get(name); plan != v.Form.Get("was_"+name) {
			in.Rounds = append(in.Rounds, attendance.RoundPlan{Round: round, Plan: view.Plan(plan)})
		}
	}
	player, err := request.Apply(v, v.App.Attendance.Plan, v.Param("player"), in)
	if err != nil {
		return err
	}
	return v.Done(address(player), "The rounds are saved.")
}

func admit(v *request.Request) error {
	in := attendance.PlansInput{Rounds: []attendance.RoundPlan{{Round: v.Form.Int("round"), Plan: view.Play}}}
	player, err := request.Apply(v, v.App.Attendance.Plan, v.Param("player"), in)
	if err != nil {
		return err
	}
	if !player.Placed {
		return v.Done(address(player), "Nobody is free to play "+player.Name+" yet. Pairing the unplayed games again would include them.")
	}
	return v.Done(address(player), player.Name+" has a game in this round.")
}

func savePairing(v *request.Request) error {
	v.Form.Alias("avoid", "avoid")
	in := attendance.AttendanceUpdate{StandIn: new(v.Form.Checked("stand_in")), Avoid: new(v.Form.All("avoid")), Table: new(v.Form.IntOr("table", 0))}
	return request.AskFirst(v, request.Asked[view.Attendance]{
		Question: request.Question{
			Title: "Change who is ranked?", Button: "Change it now", Back: ui.Link{Label: "Back", URL: paths.League(v.ID(), "attendance", v.Param("player"))},
		},
		Do: func(ctx context.Context) (view.Attendance, error) {
			return v.App.Attendance.Update(ctx, v.Actor, v.Param("player"), in)
		},
		Unless: func(change view.Change) bool { return len(change.Sentences) == 0 },
		Done: func(player view.Attendance) error {
			return v.Done(address(player), "Saved. Rounds that are already paired stay as they are.")
		},
	})
}

func drop(v *request.Request) error {
	player, err := request.Act(v, v.App.Attendance.Drop, v.Param("player"))
	if err != nil {
		return err
	}
	return v.Done(address(player), player.Name+" has dropped.")
}

func disqualify(v *request.Request) error {
	player, err := v.App.Attendance.Get(v.Context(), v.Actor, v.Param("player"))
	if err != nil {
		return err
	}
	in := attendance.DisqualifyInput{Reason: v.Form.Get("reason")}
	return request.AskFirst(v, request.Asked[view.Attendance]{
		Question: request.Question{
			Title: "Disqualify " + player.Name + "?", Button: "Disqualify", Danger: true,
			Back: ui.Link{Label: player.Name, URL: address(player)}, Edit: showPlayer,
		},
		Do: func(ctx context.Context) (view.Attendance, error) {
			return v.App.Attendance.Disqualify(ctx, v.Actor, player.ID, in)
		},
		Done: func(view.Attendance) error { return v.Done(address(player), player.Name+" is disqualified.") },
	})
}

func reinstate(v *request.Request) error {
	player, err := request.Act(v, v.App.Attendance.Reinstate, v.Param("player"))
	if err != nil {
		return err
	}
	if player.Dropped {
		return v.Done(address(player), player.Name+" is no longer disqualified, and stays dropped.")
	}
	if player.Placed {
		return v.Done(address(player), player.Name+" is back, and has a place in this round.")
	}
	return v.Done(address(player), player.Name+" is back from the next round.")
}

func address(player view.Attendance, below ...string) string {
	return paths.Attendance(player.League, player.ID, below...)
}
