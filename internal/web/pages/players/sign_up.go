package players

import (
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

func showOffer(v *request.Request) error {
	offer, err := v.App.Players.Offer(v.Context(), v.Actor, v.Param("token"))
	if err != nil {
		return err
	}
	remembered := offer.You != nil && slices.Contains(v.Actor.People, offer.You.ID)
	page := ui.Page{Title: offer.LeagueName, Width: ui.Narrow, Lead: offer.StoreName + " · " + places(offer.SignUpTerms)}
	return v.Render(page, offerPage(v.Form, offer, joinPath(v), remembered))
}

func signUp(v *request.Request) error {
	code := v.Param("token")
	offer, err := v.App.Players.Offer(v.Context(), v.Actor, code)
	if err != nil {
		return err
	}
	if offer.You != nil && offer.Status != "" {
		return v.Redirect(paths.MyGames)
	}
	in := players.SignUpInput{Name: v.Form.Get("name"), Faction: v.Form.Get("faction"), Email: v.Form.Get("email"), Secret: secretOf(v.Form, code)}
	done, err := request.Apply(v, v.App.Players.SignUp, code, in)
	if err != nil {
		return err
	}
	if offer.You == nil || offer.You.ID != done.Person {
		v.RememberPlayer(offer.Store, in.Secret)
	}
	return v.Done(paths.MyGames, "You have signed up, and this phone remembers you.")
}

// secretOf makes a newcomer's token from the form's random key. After a double
// tap the browser sees only the second reply, whose receipt holds no token.
func secretOf(f *form.Form, code string) string {
	if !f.Filled(form.KeyField) {
		return auth.NewToken()
	}
	return auth.HashToken(code + "/" + f.Get(form.KeyField) + "/" + f.Get("name"))
}

func forgetCaller(v *request.Request) error {
	offer, err := v.App.Players.Offer(v.Context(), v.Actor, v.Param("token"))
	if err != nil {
		return err
	}
	return request.AskPlainly(v, request.ForgetQuestion(joinPath(v)), func(v *request.Request) error {
		if err := v.EndDevice(offer.Store); err != nil {
			return err
		}
		v.ForgetPlayer(offer.Store)
		return v.Redirect(joinPath(v))
	})
}

func joinPath(v *request.Request) string { return "/join/" + url.PathEscape(v.Param("token")) }

func withdraw(v *request.Request) error {
	v.AskBefore("Withdraw your sign-up?", "You lose your place in the line.", "Withdraw it", paths.MyGames)
	if _, err := request.Act(v, v.App.Players.WithdrawSignUp, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.MyGames, "Your sign-up is withdrawn.")
}

// showRefusal draws only what was wrong with the form.
func showRefusal(v *request.Request) error {
	return v.Render(ui.Page{Title: "Your sign-up", Back: ui.Link{Label: "My games", URL: paths.MyGames}}, templ.NopComponent)
}
