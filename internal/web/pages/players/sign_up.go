package players

import (
	"context"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// anotherParam marks the sign-up of one more person on a phone that goes on remembering the others.
const anotherParam = "another"

// applicant returns who is signing up, and the address of their form.
func applicant(v *request.Request) (auth.Actor, string) {
	if v.Query(anotherParam) != "" {
		return auth.Actor{}, joinPath(v) + "?" + anotherParam + "=1"
	}
	return v.Actor, joinPath(v)
}

func showOffer(v *request.Request) error {
	actor, address := applicant(v)
	offer, err := v.App.Players.Offer(v.Context(), actor, v.Param("token"))
	if err != nil {
		return err
	}
	remembered := offer.You != nil && slices.Contains(v.Actor.People, offer.You.ID)
	page := ui.Page{Title: offer.LeagueName, Width: ui.Narrow, Lead: offer.StoreName + " · " + places(offer.SignUpTerms)}
	return v.Render(page, offerPage(v.Form, offer, address, remembered))
}

func signUp(v *request.Request) error {
	code := v.Param("token")
	actor, address := applicant(v)
	offer, err := v.App.Players.Offer(v.Context(), actor, code)
	if err != nil {
		return err
	}
	if offer.You != nil && offer.Status != "" {
		return v.Redirect(paths.MyGames)
	}
	in := players.SignUpInput{Team: v.Form.Get("team"), Name: v.Form.Get("name"), Faction: v.Form.Get("faction"), Email: v.Form.Get("email"), Secret: secretOf(v.Form, code)}
	in.Side, in.AskIfTaken = v.Form.Get("side"), !v.Form.Checked("namesake")
	done, err := request.Write(v, func(ctx context.Context) (view.SignedUp, error) { return v.App.Players.SignUp(ctx, actor, code, in) })
	if fault.Is(err, "name_taken") {
		page := ui.Page{Title: "Have you signed up already?", Lead: offer.LeagueName, Width: ui.Narrow}
		return v.Render(page, takenPage(v.Form, address))
	}
	if err != nil {
		return err
	}
	if offer.You == nil || offer.You.ID != done.Person {
		if err := v.RememberPlayer(in.Secret); err != nil {
			return err
		}
	}
	return v.Done(paths.KeepLink(done.Person), "You have signed up, and this phone remembers you.")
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
		if offer.You != nil {
			if err := v.ForgetPlayer(offer.You.ID); err != nil {
				return err
			}
		}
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
