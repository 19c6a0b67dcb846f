package lists

import (
	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/matches"
)

// HeldWithEditedCards returns the ids of the held matches in whose lists a card has since
// been edited, by the id of that card. Of the matches, it looks at those that among selects.
func HeldWithEditedCards(tx *database.Tx, among *gorm.DB) (map[string][]string, error) {
	var rows []struct {
		model.ArmyList
		MatchID string
	}
	err := tx.Table("matches").Select("army_lists.*, seats.match_id").Joins("JOIN seats ON seats.match_id = matches.id").
		Joins("JOIN players ON players.league_id = matches.league_id AND seats.player_id IN (players.id, players.team_id)").
		Joins("JOIN army_lists ON army_lists.player_id = players.id").
		Where("matches.status = ?", matches.Held).Where(among).
		Where("army_lists.round = (SELECT MAX(e.round) FROM army_lists e WHERE e.player_id = players.id AND e.round <= matches.round)").
		Find(&rows).Error
	if err != nil {
		return nil, err
	}
	lists := make([]*model.ArmyList, len(rows))
	for i := range rows {
		lists[i] = &rows[i].ArmyList
	}
	library, err := LibraryOf(tx, lists...)
	byCard := map[string][]string{}
	for _, row := range rows {
		for i, unit := range row.Units {
			if _, changed := library.Refresh(row.Units[i : i+1]); len(changed) > 0 {
				byCard[unit.Card] = append(byCard[unit.Card], row.MatchID)
			}
		}
	}
	return byCard, err
}
