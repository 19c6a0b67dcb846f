// Package tracker holds the page on which players enter a game as they play it.
//
// Package board draws a started game. Here it is run for the first screen, and for each press
// where a browser has no JavaScript or has yet to load the module.
package tracker

import (
	"cmp"
	"fmt"

	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Form("/matches/:id/tracker", show, save)
	r.Action("/matches/:id/tracker/report", sendReport, show)
}

// show answers a screen that names the version which it has seen only if there is a newer one.
func show(v *request.Request) error {
	if seen := v.Query("seen"); seen != "" {
		current, err := v.App.Tracker.Version(v.Context(), v.Actor, v.ID())
		if err != nil {
			return err
		}
		if seen == versionText(current) {
			return v.Unchanged()
		}
	}
	t, err := v.App.Tracker.Open(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	if scripted(v) {
		v.AnswerAtOnce()
	}
	page := ui.Page{Title: "Track the game", Back: ui.Link{Label: ui.Versus(t.Match), URL: paths.Match(t.Match.ID)}}
	if t.Game == nil {
		if !v.Form.Filled("coverage") {
			v.Form.Set("coverage", string(battle.Full))
		}
		return v.Render(page, setupPage(v.Form, t.Tracker))
	}
	table := tableOf(t)
	reply, err := new(board.Session).Answer(board.Request{Table: &table, State: cmp.Or(v.Form.Get("state"), v.Queries().Encode())})
	if err != nil {
		return err
	}
	return v.Render(page, boardPage(t.Tracker, table, reply.Screen))
}

func versionText(v view.TrackerVersion) string {
	if v.Reports == 0 {
		return fmt.Sprint(v.Revision, "-", v.Status)
	}
	return fmt.Sprint(v.Revision, "-", v.Status, "-", v.Reports)
}

func address(t view.Tracker, below ...string) string {
	return paths.Match(t.Match.ID, append([]string{"tracker"}, below...)...)
}

// scripted reports whether tracker-sync.js sent the form, whose one field is then a tap as JSON.
func scripted(v *request.Request) bool { return v.Form.Filled("scripted") }
