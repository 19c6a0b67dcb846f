// Package prizes holds the pages of what a store adds to results: the
// weeks, bonuses, friendlies, entry fees and prize night.
package prizes

import (
	"context"
	"slices"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Form("/leagues/:id/weeks", showWeeks, saveWeeks)
	r.Form("/leagues/:id/bonuses", showBonuses, giveBonus)
	r.Action("/leagues/:id/bonuses/:item/remove", removeBonus, showBonuses)
	r.Form("/matches/:id/marks", showMarks, saveMarks)
	r.Form("/matches/:id/faction", showFaction, saveFaction)
	r.Form("/leagues/:id/friendlies", showFriendlies, saveFriendly)
	r.Action("/leagues/:id/friendlies/:item/confirm", confirmFriendly, showFriendlies)
	r.Action("/leagues/:id/friendlies/:item/remove", removeFriendly, showFriendlies)
	r.Form("/leagues/:id/fees", showFees, saveFees)
	r.Form("/leagues/:id/prizes", showPrizes, saveRules)
	r.Action("/leagues/:id/awards", giveAward, showPrizes)
	r.Action("/leagues/:id/awards/:item/remove", removeAward, showPrizes)
	r.Action("/leagues/:id/decisions", settleTie, showPrizes)
	r.Action("/leagues/:id/decisions/:item/remove", removeDecision, showPrizes)
}

// below frames a page that belongs under the organiser's tab, or for others under the standings.
func below(l view.League, title, lead string) ui.Page {
	back := ui.Link{Label: l.Name, URL: paths.League(l.ID)}
	if l.Viewer.Staff {
		back.URL = paths.League(l.ID, "organise")
	}
	return ui.Page{Title: title, Lead: lead, Back: back}
}

// onItem runs a use case on the route's :item, and returns to a page of the league.
func onItem[Out any](v *request.Request, useCase func(context.Context, auth.Actor, string) (Out, error), page, message string) error {
	return save(v, func(ctx context.Context) (Out, error) { return useCase(ctx, v.Actor, v.Param("item")) }, page, message)
}

// onLeague runs a use case on the route's league, and returns to one of its pages.
func onLeague[In, Out any](v *request.Request, useCase func(context.Context, auth.Actor, string, In) (Out, error), in In, page, message string) error {
	return save(v, func(ctx context.Context) (Out, error) { return useCase(ctx, v.Actor, v.ID(), in) }, page, message)
}

// save asks first only where points have a consequence, such as who makes the cut.
func save[Out any](v *request.Request, do func(context.Context) (Out, error), page, message string) error {
	back := ui.Link{Label: "Back", URL: paths.League(v.ID(), page)}
	return request.AskFirst(v, request.Asked[Out]{
		Question: request.Question{Title: "Save this?", Button: "Save it", Back: back},
		Unless:   request.NothingToSay,
		Do:       do,
		Done:     func(Out) error { return v.Done(back.URL, message) },
	})
}

// playerOptions offers by name those whom one of the league's tables ranks, less one.
func playerOptions(v *request.Request, track scoring.Track, except string) ([]form.Option, error) {
	table, err := v.App.Standings.Table(v.Context(), v.Actor, v.ID(), track, standings.Latest)
	var options []form.Option
	for _, row := range table.Rows {
		if row.Player != except {
			options = append(options, form.Option{Value: row.Player, Label: row.Name})
		}
	}
	slices.SortStableFunc(options, func(a, b form.Option) int { return strings.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	return slices.Insert(options, 0, form.Option{Label: "Choose a player"}), err
}
