package players

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

const (
	// whoField answers "Who is this?" with a regular's id, or with somebodyNew.
	whoField    = "who"
	somebodyNew = "new"
)

func askWho(v *request.Request, back ui.Link, lead string, found view.Lookalikes) error {
	var options []form.Option
	for _, person := range found.People {
		label := person.Name + " · " + person.Hint()
		if person.Player != "" {
			label += " · in this league already"
		}
		options = append(options, form.Option{Value: person.ID, Label: label})
	}
	options = append(options, form.Option{Value: somebodyNew, Label: "Somebody new"})
	page := ui.Page{Title: "Have they played here before?", Lead: lead, Back: back, Width: ui.Narrow}
	return v.Render(page, whoPage(v.Form, found.Name, options))
}

// addNamed adds someone by name, once staff have said whether it is a regular whom the name may mean.
func addNamed(v *request.Request, in players.PlayerInput) error {
	found, err := v.App.Players.Lookalikes(v.Context(), v.Actor, v.ID(), in.Name)
	if err != nil {
		return err
	}
	// A name that is only like that of someone in the league is far likelier to be another's.
	found.People = slices.DeleteFunc(found.People, func(l view.Lookalike) bool { return l.Player != "" && !l.SameName })
	back := ui.Link{Label: "Players", URL: paths.League(v.ID(), "players")}
	switch answer := v.Form.Get(whoField); {
	case answer == "" && len(found.People) > 0 && !request.Repeats[view.NewPlayers](v):
		return askWho(v, back, "A regular keeps their link and their history.", found)
	case slices.ContainsFunc(found.People, func(l view.Lookalike) bool { return l.ID == answer && l.Player != "" }):
		return v.Done(back.URL, "They are in the league already, so nobody was added.")
	case answer != somebodyNew:
		in.Person = answer
	}
	return add(v, []players.PlayerInput{in})
}

// approveWho approves a sign-up, once staff have said whether it is from a regular whom it looks like.
func approveWho(v *request.Request) error {
	signUpID, back := v.Param("signUp"), ui.Link{Label: "Sign-ups", URL: paths.League(v.ID(), "sign-up")}
	in := players.RegularInput{Person: v.Form.Get(whoField)}
	if in.Person != "" && in.Person != somebodyNew {
		return request.AskFirst(v, request.Asked[view.Merged]{
			Question: request.Question{
				Title: "Approve as this regular?", Button: "Approve", Back: back,
				Lead: "Anyone can type a name, so be sure that it is them. You can undo this on their page under Regulars.",
			},
			Do: func(ctx context.Context) (view.Merged, error) {
				return v.App.Players.ApproveSignUpAs(ctx, v.Actor, signUpID, in)
			},
			Done: func(merged view.Merged) error { return v.Done(back.URL, merged.Name+" is in.") },
		})
	}
	found, err := v.App.Players.SignUpLookalikes(v.Context(), v.Actor, signUpID)
	if err != nil {
		return err
	}
	if in.Person == "" && len(found.People) > 0 {
		return askWho(v, back, "A regular who signs up on a new phone looks like a newcomer.", found)
	}
	return approve(v)
}
