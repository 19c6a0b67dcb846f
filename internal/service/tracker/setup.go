package tracker

import (
	"slices"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

func readSetup(scope *txn.Scope, match *model.Match) (*view.TrackerSetup, error) {
	armies, err := lists.ForMatch(scope, match)
	if err != nil {
		return nil, err
	}
	setup := &view.TrackerSetup{Store: scope.League.StoreID, Cards: []view.TrackerCard{}}
	for _, army := range armies {
		// Every phone will show the game, so it is not enough that the caller may see a list.
		shown := view.TrackerArmy{Player: army.Player, Hidden: army.Registered && !army.Public, Units: []card.Unit{}}
		if !shown.Hidden {
			shown.Units = append(shown.Units, army.Cards()...)
		}
		setup.Armies = append(setup.Armies, shown)
	}
	if !slices.ContainsFunc(setup.Armies, view.TrackerArmy.MustPick) {
		return setup, nil
	}
	var cards []model.Card
	err = scope.Where("store_id = ? AND ruleset = ? AND approved", setup.Store, scope.League.Settings.Ruleset).Order("seq").Find(&cards).Error
	for _, c := range cards {
		setup.Cards = append(setup.Cards, view.TrackerCard{ID: c.ID, Faction: c.Faction, Unit: c.Unit})
	}
	return setup, err
}

// playable gives a setup as the core takes it.
func (t *table) playable() *play.Setup {
	setup := &play.Setup{Cards: map[string]card.Unit{}}
	var all []card.Unit
	for _, army := range t.setup.Armies {
		setup.Armies, all = append(setup.Armies, play.Army(army)), append(all, army.Units...)
	}
	for _, c := range t.setup.Cards {
		setup.Cards[c.ID], all = c.Unit, append(all, c.Unit)
	}
	setup.Abilities = t.abilities.UsedBy(all...)
	return setup
}
