package players

import (
	"context"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// The answers to "Who is this?" that are no regular's id.
const somebodyNew, nobody = "new", "nobody"

// doubt asks whether a name is a regular's.
type doubt struct {
	field   form.Field
	options []form.Option
}

func doubtOf(field string, found view.Lookalikes) doubt {
	d := doubt{field: form.Field{Name: field, Label: "Who is " + found.Name + "?", Required: true}}
	for _, person := range found.People {
		label := person.Name + " · " + person.Hint()
		if person.Player != "" {
			label += " · in this league already"
		}
		d.options = append(d.options, form.Option{Value: person.ID, Label: label})
	}
	d.options = append(d.options, form.Option{Value: somebodyNew, Label: "Somebody new"})
	return d
}

func askWho(v *request.Request, back ui.Link, lead string, doubts []doubt) error {
	own := make([]string, len(doubts))
	for i, d := range doubts {
		own[i] = d.field.Name
	}
	page := ui.Page{Title: "Have they played here before?", Lead: lead, Back: back, Width: ui.Narrow}
	return v.Render(page, whoPage(v.Form, v.Form.Values(own...), doubts))
}

// addNamed adds people by name, once staff have said of each name that a regular may bear whether it is theirs.
func addNamed(v *request.Request, inputs []players.PlayerInput) error {
	names := make([]string, len(inputs))
	for i, in := range inputs {
		names[i] = in.Name
	}
	found, err := v.App.Players.Lookalikes(v.Context(), v.Actor, v.ID(), names)
	if err != nil {
		return err
	}
	var doubts []doubt
	var chosen []players.PlayerInput
	open := false
	for i, in := range inputs {
		// A name that is only like that of someone in the league is far likelier to be another's.
		found[i].People = slices.DeleteFunc(found[i].People, func(l view.Lookalike) bool { return l.Player != "" && !l.SameName })
		field := "who[" + strconv.Itoa(i) + "]"
		if len(found[i].People) > 0 {
			doubts, open = append(doubts, doubtOf(field, found[i])), open || !v.Form.Filled(field)
		}
		if in.Person = meant(v.Form.Get(field), found[i].People); in.Person != nobody {
			chosen = append(chosen, in)
		}
	}
	back := ui.Link{Label: "Players", URL: paths.League(v.ID(), "players")}
	switch {
	case open:
		return askWho(v, back, "A regular keeps their link and their history.", doubts)
	case len(chosen) == 0 && len(inputs) > 0:
		return v.Done(back.URL, "They are in the league already, so nobody was added.")
	}
	return add(v, chosen)
}

// meant returns the person to enter for an answer: nobody if they are in the league, and "" for somebody new.
func meant(answer string, offered []view.Lookalike) string {
	switch {
	case answer == somebodyNew:
		return ""
	case slices.ContainsFunc(offered, func(l view.Lookalike) bool { return l.ID == answer && l.Player != "" }):
		return nobody
	}
	return answer
}

// approveWho approves a sign-up, once staff have said whether it is from a regular whom it looks like.
func approveWho(v *request.Request) error {
	signUpID, back := v.Param("signUp"), ui.Link{Label: "Sign-ups", URL: paths.League(v.ID(), "sign-up")}
	in := players.RegularInput{Person: v.Form.Get("who")}
	if in.Person != "" && in.Person != somebodyNew {
		return request.AskFirst(v, request.Asked[view.Merged]{
			Question: request.Question{
				Title: "Approve as this regular?", Button: "Approve", Back: back,
				Lead: "Anyone can type a name, so be sure that it is them. You can undo this on their page under Regulars.",
			},
			Do:   func(ctx context.Context) (view.Merged, error) { return v.App.Players.ApproveSignUpAs(ctx, v.Actor, signUpID, in) },
			Done: func(merged view.Merged) error { return v.Done(back.URL, merged.Name+" is in.") },
		})
	}
	found, err := v.App.Players.SignUpLookalikes(v.Context(), v.Actor, signUpID)
	if err != nil {
		return err
	}
	if in.Person == "" && len(found.People) > 0 {
		return askWho(v, back, "A regular who signs up on a new phone looks like a newcomer.", []doubt{doubtOf("who", found)})
	}
	return approve(v)
}
