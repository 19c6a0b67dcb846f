package cards

import (
	"cmp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
)

// shelf is a store's cards for one ruleset, by faction and name.
type shelf struct {
	store   view.Store
	ruleset string
	cards   []view.Card
}

func openShelf(v *request.Request, storeID, ruleset string) (s shelf, err error) {
	if s.ruleset = ruleset; rules.RulesetOf(ruleset).ID == "" {
		if s.ruleset, err = usualRuleset(v, storeID); err != nil {
			return s, err
		}
	}
	s.cards, err = request.All(func(page view.PageRequest) (view.Page[view.Card], error) {
		return v.App.Cards.List(v.Context(), v.Actor, storeID, s.ruleset, page)
	})
	if err != nil {
		return s, err
	}
	slices.SortStableFunc(s.cards, func(a, b view.Card) int {
		return cmp.Or(cmp.Compare(a.Faction, b.Faction), cmp.Compare(a.Unit.Label(), b.Unit.Label()))
	})
	s.store, err = v.App.Stores.Get(v.Context(), v.Actor, storeID)
	return s, err
}

// usualRuleset is that of a store's first card, or else the first that there is.
func usualRuleset(v *request.Request, storeID string) (string, error) {
	first, err := v.App.Cards.List(v.Context(), v.Actor, storeID, "", view.PageRequest{Limit: 1})
	if len(first.Items) == 0 {
		return rules.Rulesets()[0].ID, err
	}
	return first.Items[0].Ruleset, err
}

func rulesetName(id string) string {
	all := rules.Rulesets()
	return all[max(0, slices.IndexFunc(all, func(r rules.Ruleset) bool { return r.ID == id }))].Name
}

// askedShelf returns the shelf that the address names.
func askedShelf(v *request.Request) (shelf, error) { return openShelf(v, v.ID(), v.Query("ruleset")) }

// staffShelf is askedShelf for a page that only staff can use.
func staffShelf(v *request.Request) (shelf, error) {
	if _, err := v.OwnStore(); err != nil {
		return shelf{}, err
	}
	return askedShelf(v)
}

func (s shelf) path(below ...string) string { return libraryPath(s.store.ID, s.ruleset, below...) }

func (s shelf) page(title string) ui.Page {
	return ui.Page{Title: title, Lead: "For " + rulesetName(s.ruleset), Back: ui.Link{Label: "Unit cards", URL: s.path()}}
}

func (s shelf) waiting() []view.Card {
	return slices.DeleteFunc(slices.Clone(s.cards), func(c view.Card) bool { return c.Approved })
}

func (s shelf) factions() (names []string) {
	for _, c := range s.cards {
		if c.Faction != "" {
			names = append(names, c.Faction)
		}
	}
	return slices.Compact(names)
}

// matching returns the cards whose name, faction or weapons hold some text.
func (s shelf) matching(text string) []view.Card {
	text = strings.ToLower(strings.TrimSpace(text))
	return slices.DeleteFunc(slices.Clone(s.cards), func(c view.Card) bool {
		names := []string{c.Faction, c.Unit.Label()}
		for _, weapon := range c.Unit.Weapons {
			names = append(names, weapon.Label())
		}
		return !strings.Contains(strings.ToLower(strings.Join(names, "\n")), text)
	})
}

func showLibrary(v *request.Request) error {
	s, err := askedShelf(v)
	if err != nil {
		return err
	}
	page := ui.Page{Title: "Unit cards", Back: ui.Link{Label: "My games", URL: paths.MyGames}}
	if s.store.Staff {
		page.Back = ui.Link{Label: s.store.Name, URL: paths.Store(s.store.ID)}
	}
	for _, ruleset := range rules.Rulesets() {
		page.Tabs = append(page.Tabs, ui.Link{Label: ruleset.Name, URL: libraryPath(s.store.ID, ruleset.ID), Current: ruleset.ID == s.ruleset})
	}
	return v.Render(page, libraryPage(s, v.Query("q")))
}

func showCard(v *request.Request) error {
	c, err := v.App.Cards.Get(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	store, err := v.App.Stores.Get(v.Context(), v.Actor, c.Store)
	if err != nil {
		return err
	}
	return v.Render(shelf{store: store, ruleset: c.Ruleset}.page(c.Unit.Label()), cardPage(c, store))
}

func removeCard(v *request.Request) error {
	c, err := v.App.Cards.Get(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	v.AskBefore("Remove "+c.Unit.Label()+"?", "The card cannot be brought back. Lists and logs keep their copies.", "Remove it for good", cardPath(c.ID))
	if _, err := request.Act(v, v.App.Cards.Remove, c.ID); err != nil {
		return err
	}
	return v.Done(libraryPath(c.Store, c.Ruleset), "The card is removed.")
}

func addSamples(v *request.Request) error {
	s, err := staffShelf(v)
	if err != nil {
		return err
	}
	added, err := request.Apply(v, v.App.Cards.AddSamples, s.store.ID, cards.SamplesInput{Ruleset: s.ruleset})
	if err != nil {
		return err
	}
	return v.Done(s.path(), "Added "+ui.Count(len(added.Cards), "invented card", "invented cards")+".")
}

func exportPack(v *request.Request) error {
	file, err := v.App.Cards.Export(v.Context(), v.Actor, v.ID(), v.Query("ruleset"))
	if err != nil {
		return err
	}
	return v.Download(file)
}
