// Package tracker holds the page on which players enter a game as they play it.
//
// Every control is a form or a link, so it works without JavaScript, a request for
// each roll. With it, tracker.js sends the forms and follows the other phones, and
// tracker-attack.js takes an attack through its dice before anything is sent.
package tracker

import (
	"fmt"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Form("/matches/:id/tracker", show, saveTap)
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
	t, err := v.App.Tracker.Get(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	return draw(v, t)
}

func draw(v *request.Request, t view.Tracker) error {
	if scripted(v) {
		v.AnswerAtOnce()
	}
	page := ui.Page{Title: "Track the game", Back: ui.Link{Label: ui.Versus(t.Match), URL: paths.Match(t.Match.ID)}}
	if t.Game == nil {
		if !v.Form.Filled("coverage") {
			v.Form.Set("coverage", string(battle.Full))
		}
		return v.Render(page, setupPage(v.Form, t))
	}
	b := newBoard(t)
	if chosen, ok := b.aimed(v); ok {
		page.Title, page.Back = b.title(chosen.Event.Unit)+" attacks", ui.Link{Label: "Back to the game", URL: address(t)}
		return v.Render(page, aimPage(b, chosen))
	}
	return v.Render(page, boardPage(b))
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

// scripted reports whether tracker.js sent the form. It wants the page at once, and not a redirect to it.
func scripted(v *request.Request) bool { return v.Form.Filled("scripted") }
