package cards

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showReview(v *request.Request) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	if v.Form.Fresh() {
		v.Form = preselected(s)
	}
	return v.Render(s.page("Cards waiting"), reviewPage(v.Form, s))
}

// preselected returns a review form in which the cards with no open question are ticked.
func preselected(s shelf) *form.Form {
	f := form.Blank()
	var ready []string
	for _, c := range s.waiting() {
		if len(c.Questions) == 0 {
			ready = append(ready, c.ID)
		}
	}
	f.Set("cards", ready...)
	return f
}

func reviewCards(v *request.Request) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	return s.settle(v, "review", "Approved", v.App.Cards.Review)
}

func showOwn(v *request.Request) error {
	s, err := askedShelf(v)
	if err != nil {
		return err
	}
	if s.store.Staff {
		return showReview(v)
	}
	return v.Render(s.page("Your waiting cards"), ownPage(v.Form, s))
}

func answerOwn(v *request.Request) error {
	s, err := askedShelf(v)
	if err != nil {
		return err
	}
	return s.settle(v, "own", "Completed", v.App.Cards.Answer)
}

// settle puts the cards that were chosen on one of the shelf's pages, with their answers, to a use case.
func (s shelf) settle(v *request.Request, page, did string, use func(context.Context, auth.Actor, string, cards.ReviewInput) (view.Done, error)) error {
	in := cards.ReviewInput{Discard: v.Form.Filled("discard")}
	var names []string
	for _, c := range s.waiting() {
		answers := answersTo(v.Form, c)
		if isChosen(v.Form, c, len(answers) > 0) {
			names = append(names, c.Unit.Label())
			for _, q := range c.Questions {
				v.Form.Alias(fmt.Sprintf("cards[%d].answers.%s", len(in.Cards), q.Field), answerField(c, q))
			}
			in.Cards = append(in.Cards, cards.Reviewed{ID: c.ID, Answers: answers})
		}
	}
	if in.Discard {
		if len(names) == 0 {
			v.Form.Fail(discardsField, "Mark each card that should go.")
		}
		count := ui.Count(len(names), "card", "cards")
		v.AskBefore("Discard "+count+"?", strings.Join(names, ", ")+".", "Discard "+count, s.path(page))
	} else if len(names) == 0 && !s.store.Staff && len(s.waiting()) > 0 {
		v.Form.Fail("cards", "Answer a question first.")
	}
	if _, err := request.Apply(v, use, s.store.ID, in); err != nil {
		return err
	}
	if in.Discard {
		did = "Discarded"
	}
	next := s.path()
	if len(in.Cards) < len(s.waiting()) {
		next = s.path(page)
	}
	return v.Done(next, did+" "+ui.Count(len(in.Cards), "card", "cards")+".")
}

// discardsField holds the cards to discard. It is apart from those to approve, some of which Muster ticks itself.
const discardsField = "discards"

// isChosen reports whether the button that was pressed applies to a card. Answering its question chooses it for approval too.
func isChosen(f *form.Form, c view.Card, answered bool) bool {
	if f.Filled("discard") {
		// A card that arrived after the page was drawn has not been seen.
		return f.Has(discardsField, c.ID) || f.Get("discard") == "all" && f.Has("shown", c.ID)
	}
	complete := f.Filled("complete") && !isLacking(c)
	return !f.Has(discardsField, c.ID) && (f.Has("cards", c.ID) || answered || complete)
}

// isLacking reports whether a card lacks a value without which nobody can play with it.
func isLacking(c view.Card) bool {
	return slices.ContainsFunc(c.Questions, func(q view.CardQuestion) bool { return q.Required })
}

func answerField(c view.Card, q view.CardQuestion) string { return "answer." + c.ID + "." + q.Field }

func answersTo(f *form.Form, c view.Card) map[string]string {
	answers := map[string]string{}
	for _, q := range c.Questions {
		if name := answerField(c, q); q.Field != "" && f.Filled(name) {
			answers[q.Field] = f.Text(name)
		}
	}
	return answers
}
