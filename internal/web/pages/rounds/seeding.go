package rounds

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// seedingRows is the most players on one page of the seeding.
const seedingRows = 128

// seedingSheet is a page of the seeding, with what its controls offer.
type seedingSheet struct {
	view.Seeding
	part            request.Part
	groups, earlier []form.Option
	// sizes says how many players each group has, and moved whether the draw no longer decides them all.
	sizes []string
	moved bool
}

func seedingTitle(l view.League) string {
	if l.Groups > 1 {
		return "Seeding and groups"
	}
	return "Seeding"
}

func showSeeding(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	if err := v.RequireStaff(l.Viewer.Staff); err != nil {
		return err
	}
	var sheet seedingSheet
	if sheet.Seeding, err = v.App.Rounds.Seeding(v.Context(), v.Actor, l.ID); err != nil {
		return err
	}
	sheet.describeGroups(l.Groups)
	if sheet.Players, sheet.part, err = request.Of(v, sheet.Players, seedingRows, nil); err != nil {
		return err
	}
	if sheet.earlier, err = earlierLeagues(v, l); err != nil {
		return err
	}
	for _, player := range sheet.Players {
		if len(v.Form.All("was-"+player.Player)) == 0 {
			v.Form.Set("was-"+player.Player, strconv.Itoa(player.Group))
			v.Form.Set("group-"+player.Player, strconv.Itoa(player.Group))
			if player.Seeding > 0 {
				v.Form.SetInt("seeding-"+player.Player, &player.Seeding)
			}
		}
	}
	page := ui.Page{Title: seedingTitle(l), Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, seedingPage(v.Form, l, sheet))
}

func (s *seedingSheet) describeGroups(groups int) {
	sizes := make([]int, groups+1)
	for _, player := range s.Players {
		sizes[min(player.Group, groups)]++
		s.moved = s.moved || player.Group != 0 && !player.Drawn
	}
	for group := 1; group <= groups; group++ {
		s.groups = append(s.groups, form.Option{Value: strconv.Itoa(group), Label: league.GroupName(group)})
		s.sizes = append(s.sizes, fmt.Sprintf("%s has %d", league.GroupName(group), sizes[group]))
	}
}

// earlierLeagues offers the store's other leagues that have standings.
func earlierLeagues(v *request.Request, l view.League) (options []form.Option, err error) {
	current, errCurrent := request.All(func(page view.PageRequest) (view.Page[view.LeagueSummary], error) {
		return v.App.Leagues.List(v.Context(), v.Actor, l.Store, page)
	})
	archived, errArchived := request.All(func(page view.PageRequest) (view.Page[view.LeagueSummary], error) {
		return v.App.Leagues.Archived(v.Context(), v.Actor, l.Store, page)
	})
	for _, other := range slices.Concat(current, archived) {
		if other.ID != l.ID && other.CurrentRound > 0 {
			options = append(options, form.Option{Value: other.ID, Label: other.Name})
		}
	}
	return options, errors.Join(errCurrent, errArchived)
}

// saveSeeding sends a group only if it was changed on the page, so that the others go on following the seeding.
func saveSeeding(v *request.Request) error {
	var in rounds.SeedingInput
	for i, id := range v.Form.All("player") {
		change := rounds.PlayerSeeding{Player: id}
		if len(v.Form.All("seeding-"+id)) > 0 {
			change.Seeding = new(v.Form.IntOr("seeding-"+id, 0))
		}
		if v.Form.Filled("group-"+id) && v.Form.Text("group-"+id) != v.Form.Text("was-"+id) {
			change.Group = v.Form.OptionalInt("group-" + id)
		}
		v.Form.Alias(fmt.Sprintf("players[%d].seeding", i), "seeding-"+id)
		v.Form.Alias(fmt.Sprintf("players[%d].group", i), "group-"+id)
		in.Players = append(in.Players, change)
	}
	if _, err := request.Apply(v, v.App.Rounds.Seed, v.ID(), in); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "seeding"), "Saved.")
}

// reseed replaces the whole seeding, or all the groups, and so asks first if that loses what staff have set.
func reseed(v *request.Request) error {
	in := rounds.SeedingInput{Redraw: v.Form.Checked("redraw")}
	title, loss := "Draw the groups again?", "Anyone whom you moved goes where the seeding puts them."
	if !in.Redraw {
		in.FromLeague = v.Form.Required("from_league")
		title, loss = "Replace the seeding?", "Each player's place in that league replaces the seeding that they have now."
	}
	back := paths.League(v.ID(), "seeding")
	now, err := v.App.Rounds.Seeding(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	if in.Redraw || slices.ContainsFunc(now.Players, func(p view.SeededPlayer) bool { return p.Seeding > 0 }) {
		v.AskBefore(title, loss, "Go ahead", back)
	}
	if _, err := request.Write(v, func(ctx context.Context) (view.Seeding, error) { return v.App.Rounds.Seed(ctx, v.Actor, v.ID(), in) }); err != nil {
		return err
	}
	return v.Done(back, "Saved.")
}
