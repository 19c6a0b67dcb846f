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
	"github.com/muster/muster/internal/service/internal/packs"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Export gives staff their library as a pack: all of it, or one ruleset's part.
// Players' cards are in it only once they are approved.
func (s *Service) Export(ctx context.Context, actor auth.Actor, storeID, ruleset string) (view.File, error) {
	return txn.Read(ctx, s.db, func(tx *database.Tx) (none view.File, err error) {
		defer fault.Step(&err, "export the cards")
		store, err := access.OwnStore(tx, actor, storeID)
		if err != nil {
			return none, err
		}
		name, among := store.Name+" cards.json", tx.Where("store_id = ?", storeID)
		if ruleset != "" {
			if err := checkRuleset(ruleset); err != nil {
				return none, err
			}
			name, among = store.Name+" cards for "+ruleset+".json", among.Where("ruleset = ?", ruleset)
		}
		var cards []model.Card
		if err := (packs.Owner{StoreID: storeID}).Cards(tx).Where(among).Order("seq").Find(&cards).Error; err != nil {
			return none, err
		}
		var explanations []model.Explanation
		if err := tx.Where(among).Find(&explanations).Error; err != nil {
			return none, err
		}
		content, err := libraryOf(cards, explanations).Encode()
		if errors.Is(err, cardfile.ErrPackTooLarge) {
			return none, fault.Conflict("library_full", "These cards are more than one pack holds, which is %d MB. Export one ruleset at a time, or remove some.", cardfile.MaxBytes>>20)
		}
		return view.File{Name: name, MediaType: "application/json", Content: content}, err
	})
}

func libraryOf(cards []model.Card, explanations []model.Explanation) (file cardfile.Library) {
	for i := range cards {
		file.Cards = append(file.Cards, packs.Packed(&cards[i]))
	}
	// The databases sort text differently.
	slices.SortFunc(explanations, func(a, b model.Explanation) int {
		return slices.Compare([]string{a.Ruleset, a.Name}, []string{b.Ruleset, b.Name})
	})
	for _, e := range explanations {
		if explained.Needed(e.Ruleset, e.Name) {
			file.Explanations = append(file.Explanations, cardfile.PackExplanation{Ruleset: e.Ruleset, Ability: e.Definition})
		}
	}
	return file
}

// addPack imports a pack whole, for every ruleset that it has.
func (l *library) addPack(file cardfile.Library, replace bool) (imported ImportedCards, err error) {
	plan, err := packs.Make(l.Tx, l.owner(), file, replace)
	if err != nil {
		return imported, err
	}
	if err := plan.Apply(l.Tx, l.actor); err != nil {
		return imported, err
	}
	if imported.Cards, err = l.show(plan.Added...); err != nil {
		return imported, err
	}
	imported.Skipped, imported.Warnings = len(file.Cards)-len(plan.Added)-len(plan.Changed), plan.Warnings()
	imported.Pack = &view.ImportedPack{Explanations: []view.Explanation{}, Differing: len(plan.DifferingCards) + len(plan.DifferingSkills)}
	if imported.Pack.Changed, err = l.show(plan.Changed...); err != nil {
		return imported, err
	}
	for _, e := range plan.Explained {
		imported.Pack.Explanations = append(imported.Pack.Explanations, showExplanation(e.Ruleset, e.Definition))
	}
	waiting := len(slices.DeleteFunc(slices.Clone(plan.Added), func(c model.Card) bool { return c.Approved }))
	txn.Say(l.Tx, "New cards: %d. Of those, to wait for staff's review: %d. Already in the library: %d.", len(plan.Added), waiting, imported.Skipped)
	txn.Show(l.Tx, imported)
	return imported, nil
}
