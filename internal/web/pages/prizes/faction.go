package prizes

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// showFaction asks what one seat fields: the viewer's own, or for staff the one that ?player= names.
func showFaction(v *request.Request) error {
	match, err := v.App.Reports.Match(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	seats := markable(match)
	if len(seats) == 0 {
		return v.RequireStaff(false)
	}
	l, err := v.App.Leagues.Get(v.Context(), v.Actor, match.League)
	if err != nil {
		return err
	}
	played, err := v.App.Standings.Factions(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	asked := cmp.Or(v.Form.Text("player"), v.Query("player"), match.Viewer.Player)
	seat := seats[max(0, slices.IndexFunc(seats, func(seat view.Seat) bool { return seat.Player == asked }))]
	if v.Form.Set("player", seat.Player); v.Form.Fresh() {
		v.Form.Set("faction", seat.Faction)
	}
	others := make([]ui.Link, len(seats))
	for i, other := range seats {
		others[i] = ui.Link{Label: other.Name, URL: paths.Match(match.ID, "faction") + "?player=" + other.Player, Current: other.Player == seat.Player}
	}
	page := ui.Page{Title: l.Terms().Faction.Title() + " for this game", Width: ui.Narrow, Back: ui.Link{Label: ui.Versus(match.Match), URL: paths.Match(match.ID)}}
	return v.Render(page, factionPage(v.Form, l.Terms().Faction, seat, others, played.Factions))
}

func saveFaction(v *request.Request) error {
	in := prizes.MarksInput{Player: v.Form.Text("player"), Faction: new(v.Form.Get("faction"))}
	if _, err := request.Apply(v, v.App.Prizes.Mark, v.ID(), in); err != nil {
		return err
	}
	return v.Done(paths.Match(v.ID()), "That is recorded.")
}
