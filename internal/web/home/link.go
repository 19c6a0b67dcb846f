package home

import (
	"net/http"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/visit"
)

var errDeadLink = fault.New(http.StatusNotFound, "link_unknown", "This link has been replaced, or was not copied whole. Ask the store's staff for a new one.")

// openLink moves a player's token from the address into a cookie. No page is
// drawn at the link itself, so it cannot leak as a referrer.
func openLink(v *visit.Visit) error {
	token := v.Param("token")
	holder, err := v.App.Accounts.Authenticate(v.Context(), token)
	if err != nil {
		return err
	}
	if len(holder.People) == 0 || holder.Account != "" {
		return errDeadLink
	}
	mine, err := v.App.Roster.Home(v.Context(), holder)
	if err != nil {
		return err
	}
	for _, person := range mine.People {
		v.RememberPlayer(person.Store, token)
	}
	return v.Redirect(paths.MyGames)
}

func forgetPlayer(v *visit.Visit) error {
	v.ForgetPlayer(v.ID())
	return v.Redirect(paths.Home)
}
