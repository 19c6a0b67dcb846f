package cards

import (
	"context"
	"errors"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

// Playable returns the cards with which the actor may play outside a league. Each store where they play
// or work gives its approved cards, and those of their own that wait and lack no value. The invented
// cards come last, and are all that a stranger gets.
func (s *Service) Playable(ctx context.Context, actor auth.Actor, ruleset string) (view.Page[view.CardLibrary], error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (page view.Page[view.CardLibrary], err error) {
		defer fault.Step(&err, "list the cards to play with")
		invented, err := Samples(ruleset)
		if err != nil {
			return page, err
		}
		if !actor.Anonymous() {
			if page.Items, err = playableAtStores(tx, actor, ruleset); err != nil {
				return page, err
			}
		}
		page.Items = append(page.Items, view.CardLibrary{Name: "Invented cards", Cards: invented, Abilities: []card.Ability{}})
		return page, nil
	})
}

// playableAtStores makes the same few queries however many stores the actor has.
func playableAtStores(tx *database.Tx, actor auth.Actor, ruleset string) (found []view.CardLibrary, err error) {
	var works []string
	var people []model.Person
	if err := errors.Join(
		tx.Model(&model.Staff{}).Where("account_id = ?", actor.Account).Pluck("store_id", &works).Error,
		access.People(tx, actor).Find(&people).Error,
	); err != nil {
		return nil, err
	}
	libraries, storeIDs, personIDs := map[string]*library{}, slices.Clone(works), []string{}
	for i := range people {
		if p := &people[i]; !slices.Contains(works, p.StoreID) {
			libraries[p.StoreID] = &library{Tx: tx, personID: p.ID}
			storeIDs, personIDs = append(storeIDs, p.StoreID), append(personIDs, p.ID)
		}
	}
	for _, id := range works {
		libraries[id] = &library{Tx: tx, staff: true}
	}
	var stores []model.Store
	var cards []model.Card
	var explanations []model.Explanation
	if err := errors.Join(
		tx.Where("id IN ?", storeIDs).Order("seq").Find(&stores).Error,
		tx.Where("store_id IN ? AND ruleset = ?", storeIDs, ruleset).
			Where("approved OR submitted_by IN ? OR (submitted_by IS NULL AND store_id IN ?)", personIDs, works).Order("seq").Find(&cards).Error,
		tx.Where("store_id IN ? AND ruleset = ?", storeIDs, ruleset).Find(&explanations).Error,
	); err != nil {
		return nil, err
	}
	for i := range stores {
		one, err := libraries[stores[i].ID].playable(&stores[i], ruleset, cards, explanations)
		if err != nil {
			return nil, err
		}
		found = append(found, one)
	}
	return found, nil
}

// playable picks one store's complete cards, and their explanations, from those of several.
func (l *library) playable(store *model.Store, ruleset string, cards []model.Card, explanations []model.Explanation) (view.CardLibrary, error) {
	abilities := explained.None(ruleset)
	abilities.ByName = map[string]card.Ability{}
	for i := range explanations {
		if e := &explanations[i]; e.StoreID == store.ID {
			abilities.ByName[e.Name] = e.Definition
		}
	}
	l.explained = map[string]explained.Abilities{ruleset: abilities}
	cards = slices.DeleteFunc(slices.Clone(cards), func(c model.Card) bool {
		return c.StoreID != store.ID || slices.ContainsFunc(c.Questions, func(q cardfile.Question) bool { return q.Lacking(&c.Unit) })
	})
	units := make([]card.Unit, len(cards))
	for i := range cards {
		units[i] = cards[i].Unit
	}
	shown, err := l.show(cards...)
	return view.CardLibrary{Store: store.ID, Name: store.Name, Cards: shown, Abilities: append([]card.Ability{}, abilities.UsedBy(units...)...)}, err
}
