package people

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
)

// openLink exchanges the token in the address for this phone's own, in a cookie.
// No page is drawn at the link itself, so it cannot leak as a referrer.
func openLink(v *request.Request) error {
	device, err := v.App.Accounts.OpenLink(v.Context(), v.Actor, v.Param("token"))
	if fault.Is(err, "link_unknown") && len(v.Actor.People) > 0 {
		// A bookmark outlasts the link of someone who has left the staff.
		return v.Done(paths.MyGames, "That link no longer works, but this phone remembers you. Bookmark this page instead.")
	}
	if err != nil {
		return err
	}
	if err := v.RememberPlayer(device.Token); err != nil {
		return err
	}
	return v.Redirect(paths.MyGames)
}

func askToForget(v *request.Request) error {
	return request.AskPlainly(v, request.ForgetQuestion(paths.MyGames), forgetPlayer)
}

func usePlayer(v *request.Request) error {
	if err := v.UsePlayer(v.ID()); err != nil {
		return err
	}
	return v.Redirect(paths.MyGames)
}

func forgetPlayer(v *request.Request) error {
	if err := v.ForgetPlayer(v.ID()); err != nil {
		return err
	}
	if slices.ContainsFunc(v.Actor.People, func(id string) bool { return id != v.ID() }) {
		return v.Redirect(paths.MyGames)
	}
	return v.Redirect(paths.Home)
}
