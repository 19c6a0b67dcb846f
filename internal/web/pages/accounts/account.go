package accounts

import (
	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

func showAccount(v *request.Request) error {
	me, err := v.App.Accounts.Me(v.Context(), v.Actor)
	if err != nil {
		return err
	}
	tokens, err := v.App.Accounts.ListTokens(v.Context(), v.Actor, v.PageRequest())
	if err != nil {
		return err
	}
	return v.Render(ui.Page{Title: "Your account", Lead: me.Name + " · " + me.Email}, accountPage(v.Form, me, tokens))
}

func savePassword(v *request.Request) error {
	in := accounts.PasswordInput{Current: v.Form.Get("current_password"), Password: v.Form.Get("password")}
	session, err := request.Create(v, v.App.Accounts.SetPassword, in)
	if err != nil {
		return err
	}
	return enter(v, session, paths.Account, "Your password is changed, and your other devices are signed out.")
}

func createToken(v *request.Request) error {
	token, err := request.Create(v, v.App.Accounts.CreateToken, accounts.TokenInput{Label: v.Form.Get("label")})
	if err != nil {
		return err
	}
	if token.Token == "" {
		return v.Done(paths.Account, "That token was shown once. If you missed it, revoke it and make another.")
	}
	return v.Render(ui.Page{Title: "New API token", Back: ui.Link{Label: "Your account", URL: paths.Account}}, tokenPage(token))
}

func revokeToken(v *request.Request) error {
	v.AskBefore("Revoke the token?", "Any program that uses it stops working.", "Revoke it", paths.Account)
	if _, err := request.Act(v, v.App.Accounts.RevokeToken, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.Account, "The token is revoked.")
}
