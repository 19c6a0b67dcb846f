package cards

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/access"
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
		var stores []model.Store
		if !actor.Anonymous() {
			works := tx.Model(&model.Staff{}).Select("store_id").Where("account_id = ?", actor.Account)
			if err := tx.Where("id IN (?) OR id IN (?)", works, access.People(tx, actor).Select("store_id")).Order("seq").Find(&stores).Error; err != nil {
				return page, err
			}
		}
		for i := range stores {
			found, err := playableAt(tx, actor, &stores[i], ruleset)
			if err != nil {
				return page, err
			}
			page.Items = append(page.Items, found)
		}
		page.Items = append(page.Items, view.CardLibrary{Name: "Invented cards", Cards: invented, Abilities: []card.Ability{}})
		return page, nil
	})
}

func playableAt(tx *database.Tx, actor auth.Actor, store *model.Store, ruleset string) (found view.CardLibrary, err error) {
	lib, err := open(tx, actor, store.ID)
	if err != nil {
		return found, err
	}
	var rows []model.Card
	if err := lib.owner().Cards(tx).Where("ruleset = ?", ruleset).Order("seq").Find(&rows).Error; err != nil {
		return found, err
	}
	rows = slices.DeleteFunc(rows, func(c model.Card) bool {
		return slices.ContainsFunc(c.Questions, func(q cardfile.Question) bool { return q.Lacking(&c.Unit) })
	})
	found = view.CardLibrary{Store: store.ID, Name: store.Name}
	if found.Cards, err = lib.show(rows...); err != nil {
		return found, err
	}
	units := make([]card.Unit, len(rows))
	for i := range rows {
		units[i] = rows[i].Unit
	}
	found.Abilities = append([]card.Ability{}, lib.explained[ruleset].UsedBy(units...)...)
	return found, nil
}
