package api

import (
	"context"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/league/view"
)

func accountRoutes(r *router, a *app.App) {
	add(r, at("POST /setup", "complete-setup", "Create the server's owner").creates().public().by(secretHolder),
		takesBody(forAnyone(a.Accounts.CompleteSetup)))
	add(r, at("POST /sessions", "sign-in", "Sign in with a password").creates().public().by(secretHolder),
		takesBody(forAnyone(a.Accounts.SignIn)))
	add(r, at("DELETE /sessions/current", "sign-out", "End the caller's session").by(tokenHolders),
		takesNothing(func(ctx context.Context, _ auth.Actor) (view.Done, error) {
			return a.Accounts.SignOut(ctx, callIn(ctx).token)
		}))
	add(r, at("GET /account", "get-account", "Show the caller's staff account").by(accountHolder),
		takesNothing(a.Accounts.Me))
	add(r, at("PUT /account/password", "set-password", "Set the caller's password, and end their other sessions").by(accountHolder),
		takesBody(a.Accounts.SetPassword))
	add(r, at("POST /tokens", "create-token", "Make an API token").creates().by(accountHolder),
		takesBody(a.Accounts.CreateToken))
	add(r, at("GET /tokens", "list-tokens", "List the caller's API tokens").by(accountHolder),
		takesPage(a.Accounts.ListTokens))
	add(r, at("DELETE /tokens/{id}", "revoke-token", "Revoke an API token").by(maker),
		takesID(a.Accounts.RevokeToken))
}

// forAnyone fits a use case whose input is its own proof of who is asking.
func forAnyone[B, R any](run func(context.Context, B) (R, error)) func(context.Context, auth.Actor, B) (R, error) {
	return func(ctx context.Context, _ auth.Actor, body B) (R, error) { return run(ctx, body) }
}
