package lists

import (
	"reflect"
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league/view"
)

// Library is the cards that some lists were copied from, as they are now, by id.
type Library map[string]*model.Card

// LibraryOf reads the cards of lists, any of which may be nil. The lists are of one
// store. An imported one may name a card of another, which is none of this store's business.
func LibraryOf(tx *database.Tx, lists ...*model.ArmyList) (Library, error) {
	var cardIDs []string
	var leagueID string
	for _, list := range lists {
		for i := 0; list != nil && i < len(list.Units); i++ {
			cardIDs, leagueID = append(cardIDs, list.Units[i].Card), list.LeagueID
		}
	}
	slices.Sort(cardIDs)
	library := Library{}
	for some := range slices.Chunk(slices.Compact(cardIDs), model.IDsPerQuery) {
		var cards []model.Card
		if err := tx.Where("id IN ? AND store_id = (SELECT store_id FROM leagues WHERE leagues.id = ?)", some, leagueID).Find(&cards).Error; err != nil {
			return nil, err
		}
		for i := range cards {
			library[cards[i].ID] = &cards[i]
		}
	}
	return library, nil
}

// Refresh returns a list's units with their cards as they are now, and the ids of
// those that have changed. Each keeps what it is called and whom it has joined.
func (l Library) Refresh(units []view.ArmyUnit) (fresh []view.ArmyUnit, changed []string) {
	fresh, changed = slices.Clone(units), []string{}
	for i, unit := range units {
		current := l[unit.Card]
		if current == nil {
			continue
		}
		now := current.Unit
		now.ID, now.Name, now.Joined = unit.Unit.ID, unit.Unit.Name, unit.Unit.Joined
		if !reflect.DeepEqual(now, unit.Unit) {
			fresh[i].Unit, fresh[i].Faction, changed = now, current.Faction, append(changed, now.ID)
		}
	}
	return fresh, changed
}

// Total is what units cost together.
func Total(units []view.ArmyUnit) (points int) {
	for _, unit := range units {
		points += unit.Points()
	}
	return points
}
