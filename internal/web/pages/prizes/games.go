package prizes

import (
	"slices"

	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showMarks(v *request.Request) error {
	match, err := v.App.Reports.Match(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	l, err := v.App.Leagues.Get(v.Context(), v.Actor, match.League)
	if err != nil {
		return err
	}
	seats := markable(match)
	if len(seats) == 0 {
		return v.RequireStaff(false)
	}
	page := ui.Page{Title: "Concession", Back: ui.Link{Label: ui.Versus(match.Match), URL: paths.Match(match.ID)}}
	if l.MarksPainting() {
		page.Title = "Painting and concession"
	}
	return v.Render(page, marksPage(l, match.Match, seats))
}

// markable gives the viewer's own seat, or every seat to staff.
func markable(match view.MatchDetail) []view.Seat {
	return slices.DeleteFunc(slices.Clone(match.Seats), func(seat view.Seat) bool { return !match.Viewer.Staff && seat.Player != match.Viewer.Player })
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
