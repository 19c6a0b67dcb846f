// Package tracker holds the pages on which players enter a game as they play it, in a league or outside one.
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
	r.Action("/matches/:id/tracker/sync", takeOutbox, refuseOutbox)
	r.Form("/matches/:id/tracker/versions", showVersions, chooseVersion)
	r.Page("/service-worker.js", showServiceWorker)

	r.Form(paths.Play, showPlay, playFromFile)
	r.Action(paths.Play+"/keep", offerToKeep, showRecord)
	r.Action("/matches/:id/tracker/attach", attach, offerAgain)
	r.Page(paths.CasualGames, showRecord)
	r.Action(paths.CasualGames, addToRecord, offerAgain)
	r.Page("/casual-games/:id", showCasual)
	r.Action("/casual-games/:id/remove", removeCasual, showCasual)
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
	page := ui.Page{Title: "Track the game", Back: ui.Link{Label: ui.Versus(t.Match), URL: paths.Match(t.Match.ID)}}
	if t.Game == nil {
		if !v.Form.Filled("coverage") {
			v.Form.Set("coverage", string(battle.Full))
		}
		return v.Render(page, setupPage(v.Form, t.Tracker, confirm(t)))
	}
	game := confirm(t)
	reply, err := new(board.Session).Answer(board.Request{Table: &game.Table, State: cmp.Or(v.Form.Get("state"), v.Queries().Encode())})
	if err != nil {
		return err
	}
	return v.Render(page, boardPage(t.Tracker, game, reply.Screen))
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
