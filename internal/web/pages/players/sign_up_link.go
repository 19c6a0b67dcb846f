package players

import (
	"context"
	"fmt"

	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showSignUpLink(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	link, err := v.App.Players.SignUpLink(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	signUps, err := v.App.Players.SignUps(v.Context(), v.Actor, l.ID, v.PageRequest())
	if err != nil {
		return err
	}
	if !v.Form.Troubled("capacity") {
		v.Form.SetChecked("open", link.Open || link.Code == "")
		v.Form.SetChecked("approval", link.Approval)
		if link.Capacity > 0 {
			v.Form.SetInt("capacity", &link.Capacity)
		}
	}
	page := ui.Page{Title: "Sign-up link", Lead: places(link.SignUpTerms), Back: ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}}
	return v.Render(page, signUpLinkPage(v.Form, l, link, signUps))
}

func saveTerms(v *request.Request) error {
	in := players.TermsInput{Open: new(v.Form.Checked("open")), Capacity: new(v.Form.Limit("capacity")), Approval: new(v.Form.Checked("approval"))}
	link, err := request.Apply(v, v.App.Players.SetTerms, v.ID(), in)
	if err != nil {
		return err
	}
	if link.Open {
		return v.Done(paths.League(v.ID(), "sign-up"), "Sign-up is open.")
	}
	return v.Done(paths.League(v.ID(), "sign-up"), "Sign-up is closed.")
}

func replaceSignUpLink(v *request.Request) error {
	v.AskBefore("Replace the sign-up link?", "The old link and every printed QR code stop working.", "Replace it", paths.League(v.ID(), "sign-up"))
	if _, err := request.Act(v, v.App.Players.ReplaceSignUpLink, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "sign-up"), "This is the new link. The old one no longer works.")
}

func approve(v *request.Request) error {
	back := ui.Link{Label: "Sign-ups", URL: paths.League(v.ID(), "sign-up")}
	return request.AskFirst(v, request.Asked[view.SignUp]{
		Question: request.Question{Title: "Add them after the start?", Button: "Approve", Back: back},
		Do: func(ctx context.Context) (view.SignUp, error) {
			return v.App.Players.ApproveSignUp(ctx, v.Actor, v.Param("signUp"))
		},
		Unless: joinsPlainly,
		Done:   func(in view.SignUp) error { return v.Done(paths.League(in.League, "sign-up"), in.Name+" is in.") },
	})
}

func decline(v *request.Request) error {
	v.AskBefore("Decline the sign-up?", "They lose their place in the line.", "Decline it", paths.League(v.ID(), "sign-up"))
	decided, err := request.Act(v, v.App.Players.DeclineSignUp, v.Param("signUp"))
	if err != nil {
		return err
	}
	return v.Done(paths.League(decided.League, "sign-up"), decided.Name+" is declined.")
}

func places(terms view.SignUpTerms) string {
	if terms.Capacity == 0 {
		return ui.Count(terms.Taken, "place", "places") + " taken"
	}
	return fmt.Sprintf("%d of %s taken", terms.Taken, ui.Count(terms.Capacity, "place", "places"))
}
