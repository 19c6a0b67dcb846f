package cards

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
)

// unknownSkill is a name that nobody has explained, with the cards that have it.
type unknownSkill struct {
	name  string
	cards []string
}

func (s shelf) unknownSkills() (unknown []unknownSkill) {
	byName := map[string][]string{}
	for _, c := range s.cards {
		for _, name := range c.Unchecked {
			byName[name] = append(byName[name], c.Unit.Label())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		unknown = append(unknown, unknownSkill{name, byName[name]})
	}
	return unknown
}

func (u unknownSkill) where() string {
	if len(u.cards) == 1 {
		return "On " + u.cards[0]
	}
	return "On " + u.cards[0] + " and " + ui.Count(len(u.cards)-1, "other card", "other cards")
}

// spoken writes a name as a person would. A ruleset's name that ends in * stands for all that begin so.
func spoken(name string) string { return strings.Replace(form.Spoken([]string{name}), "*", "…", 1) }

func showSkills(v *request.Request) error {
	s, err := askedShelf(v)
	if err != nil {
		return err
	}
	explanations, err := v.App.Cards.Explanations(v.Context(), v.Actor, s.store.ID, s.ruleset)
	if err != nil {
		return err
	}
	known, err := rules.Abilities(s.ruleset)
	if err != nil {
		return err
	}
	return v.Render(s.page("Skills and traits"), skillsPage(s, explanations.Items, known))
}

// explainer is the form in which staff explain one name.
type explainer struct {
	shelf
	terms rules.Terms
	// name is "" where it has yet to be typed.
	name string
	// standing is the name's explanation so far, if it has one.
	standing *view.Explanation
}

func showExplainer(v *request.Request) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	e := explainer{shelf: s, name: askedSkill(v)}
	if e.terms, err = rules.Vocabulary(s.ruleset); err != nil {
		return err
	}
	explanations, err := v.App.Cards.Explanations(v.Context(), v.Actor, s.store.ID, s.ruleset)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(explanations.Items, func(x view.Explanation) bool { return x.Name == e.name }); i >= 0 {
		e.standing = &explanations.Items[i]
	}
	if f := v.Form; f.Fresh() && e.standing != nil {
		f.Set("effects", e.standing.Effects...)
		f.Set("when", e.standing.When...)
		f.Set("use", e.standing.Use)
		f.Set("shared", e.standing.Shared)
	}
	for _, choice := range []string{"use", "shared"} {
		v.Form.Set(choice, v.Form.Get(choice)) // so that the usual answer, which is empty, is drawn as chosen
	}
	page := s.page("Explain a skill or trait")
	if e.name != "" {
		page.Title = "Explain “" + spoken(e.name) + "”"
	}
	page.Back = ui.Link{Label: "Skills and traits", URL: s.path("skills")}
	return v.Render(page, explainerPage(v.Form, e))
}

func askedSkill(v *request.Request) string { return form.Word(v.Query("name")) }

func explain(v *request.Request) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	f, key := v.Form, cards.AbilityKey{Store: s.store.ID, Ruleset: s.ruleset, Name: askedSkill(v)}
	if key.Name == "" {
		key.Name = form.Word(f.Required("name"))
	}
	if f.Filled("remove") {
		v.AskBefore("Remove the explanation?", "Games are no longer checked for "+key.Name+".", "Remove it", s.path("skills"))
		if _, err := request.Write(v, func(ctx context.Context) (view.Done, error) { return v.App.Cards.RemoveExplanation(ctx, v.Actor, key) }); err != nil {
			return err
		}
		return v.Done(s.path("skills"), "The explanation is removed.")
	}
	f.Alias("effects", "effects")
	f.Alias("when", "when")
	in := cards.ExplanationInput{Effects: f.All("effects"), When: f.All("when"), Use: f.Text("use"), Shared: f.Text("shared")}
	if _, err := request.Write(v, func(ctx context.Context) (view.Explanation, error) { return v.App.Cards.Explain(ctx, v.Actor, key, in) }); err != nil {
		return err
	}
	return v.Done(s.path("skills"), "Saved. Games are checked with it from now on, and earlier verdicts stay as they are.")
}

// effectKind is the effects that stand under one heading.
type effectKind struct {
	heading string
	effects []form.Option
}

func (e explainer) kinds() (kinds []effectKind) {
	for _, term := range e.terms.Effects {
		at := slices.IndexFunc(kinds, func(kind effectKind) bool { return kind.heading == term.Kind })
		if at < 0 {
			at, kinds = len(kinds), append(kinds, effectKind{heading: term.Kind})
		}
		kinds[at].effects = append(kinds[at].effects, termOption(term))
	}
	return kinds
}

func (k effectKind) chosenIn(f *form.Form) bool {
	return slices.ContainsFunc(k.effects, func(o form.Option) bool { return f.Has("effects", o.Value) })
}

func termOption(term rules.Term) form.Option {
	return form.Option{Value: term.Word, Label: strings.ToUpper(term.Summary[:1]) + term.Summary[1:]}
}

// termOptions offers terms, after any answers that the vocabulary has no word for.
func termOptions(terms []rules.Term, first ...form.Option) []form.Option {
	for _, term := range terms {
		first = append(first, termOption(term))
	}
	return first
}
