package accounts

import (
	"context"

	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showRecoveryRequest(v *request.Request) error {
	return v.Render(ui.Page{Title: "Lost your link or password?", Width: ui.Narrow}, recoveryRequestPage(v.Form, v.App.Notices.MailOn()))
}

// requestRecovery keeps no receipt: the use case ignores a repeat by itself.
func requestRecovery(v *request.Request) error {
	if _, err := v.App.Accounts.RequestRecovery(v.Context(), view.EmailInput{Email: v.Form.Get("email")}); err != nil {
		return err
	}
	return v.Done(paths.Recover, "If that address is known here, a link is on its way. It works once, within a day.")
}

func showRecovery(v *request.Request) error {
	whose, err := v.App.Accounts.Recovery(v.Context(), v.Param("token"))
	if err != nil {
		return err
	}
	if whose.Person != nil {
		return v.Render(ui.Page{Title: "Welcome back", Width: ui.Narrow, Lead: whose.Person.Name + " at " + whose.Person.StoreName}, linkRecoveryPage(v.Form))
	}
	return v.Render(ui.Page{Title: "Choose a new password", Width: ui.Narrow, Lead: whose.Email}, passwordRecoveryPage(v.Form))
}

func finishRecovery(v *request.Request) error {
	in := accounts.RecoverInput{Password: v.Form.Get("password"), Replace: v.Form.Checked("replace")}
	done, err := request.Write(v, func(ctx context.Context) (view.Recovered, error) {
		return v.App.Accounts.Recover(ctx, v.Param("token"), in)
	})
	switch {
	case err != nil:
		return err
	case done.Person != nil && done.Token == "":
		return v.Redirect(paths.MyGames)
	case done.Person != nil:
		if err := v.RememberPlayer(done.Token); err != nil {
			return err
		}
		return v.Done(paths.KeepLink(done.Person.ID), "This phone remembers you again.")
	case done.Token != "":
		v.StartSession(done.Session)
	}
	return v.Done(paths.SignInThen(paths.Stores), "Your password is changed.")
}
