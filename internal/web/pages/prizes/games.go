package prizes

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

var (
	outcomes = []form.Option{
		{Value: string(matches.Win), Label: "Won"}, {Value: string(matches.Draw), Label: "Drew"}, {Value: string(matches.Loss), Label: "Lost"},
	}
	friendlyWorth = map[scoring.Counting]string{
		scoring.CountBonuses: "In this league they earn the bonuses, whoever wins.",
		scoring.CountFully:   "In this league they count as any other game.",
	}
)

func showFriendlies(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	played, err := v.App.Prizes.Friendlies(v.Context(), v.Actor, l.ID, v.PageRequest())
	if err != nil {
		return err
	}
	self := l.Viewer.Player
	if l.Viewer.Staff {
		self = ""
	}
	players, err := playerOptions(v, self)
	if err != nil {
		return err
	}
	lead := "Games that no round asked for. " + cmp.Or(friendlyWorth[l.Extras.Friendlies], "In this league they earn no points.")
	return v.Render(below(l, "Friendlies", lead), friendliesPage(v.Form, l, players, played))
}

func recordFriendly(v *request.Request) error {
	f := v.Form
	return onLeague(v, v.App.Prizes.RecordFriendly, prizes.FriendlyInput{
		Player: f.Text("player"), Opponent: f.Text("opponent"), Outcome: matches.Outcome(f.Text("outcome")),
		Score: f.IntOr("score", 0), OpponentScore: f.IntOr("opponent_score", 0),
		Painted: f.Checked("painted"), OpponentPainted: f.Checked("opponent_painted"),
	}, "friendlies", "The friendly is recorded.")
}

func confirmFriendly(v *request.Request) error {
	return onItem(v, v.App.Prizes.ConfirmFriendly, "friendlies", "The friendly is confirmed.")
}

func removeFriendly(v *request.Request) error {
	v.AskBefore("Remove the friendly?", "Its result, and any points for it, are lost.", "Remove it", paths.League(v.ID(), "friendlies"))
	return onItem(v, v.App.Prizes.RemoveFriendly, "friendlies", "The friendly is removed.")
}

func showMarks(v *request.Request) error {
	match, err := v.App.Reports.Match(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	l, err := v.App.Leagues.Get(v.Context(), v.Actor, match.League)
	if err != nil {
		return err
	}
	seats := slices.DeleteFunc(slices.Clone(match.Seats), func(seat view.Seat) bool { return !match.Viewer.Staff && seat.Player != match.Viewer.Player })
	if len(seats) == 0 {
		return v.RequireStaff(false)
	}
	page := ui.Page{Title: "Painting and concession", Back: ui.Link{Label: ui.Versus(match.Match), URL: paths.Match(match.ID)}}
	return v.Render(page, marksPage(l, match.Match, seats))
}

func saveMarks(v *request.Request) error {
	stated := func(name string) *bool {
		if !v.Form.Filled(name) {
			return nil
		}
		return new(v.Form.Text(name) == "true")
	}
	in := prizes.MarksInput{Player: v.Form.Text("player"), Painted: stated("painted"), Conceded: stated("conceded")}
	if _, err := request.Apply(v, v.App.Prizes.Mark, v.ID(), in); err != nil {
		return err
	}
	return v.Done(paths.Match(v.ID()), "That is recorded.")
}
