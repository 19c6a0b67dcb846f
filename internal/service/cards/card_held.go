package cards

import (
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league/view"
)

// showWithHeld also says what a card's abilities do, and tells staff of the held matches that were judged by the card as it used to be.
func (l *library) showWithHeld(c *model.Card) (shown view.Card, err error) {
	one, err := l.show(*c)
	if err != nil {
		return shown, err
	}
	shown = one[0]
	if shown.Abilities = l.abilitiesOf(c); !l.staff {
		return shown, nil
	}
	leagues := l.Model(&model.League{}).Select("id").Where("store_id = ?", l.storeID)
	byCard, err := lists.HeldWithEditedCards(l.Tx, l.Where("matches.league_id IN (?)", leagues))
	if err != nil || len(byCard[c.ID]) == 0 {
		return shown, err
	}
	var held []model.Match
	if err := model.WithFriendlies(l.DB).Where("id IN ?", byCard[c.ID]).Order("seq").Find(&held).Error; err != nil {
		return shown, err
	}
	shown.HeldMatches, err = query.Matches(l.Tx, held)
	return shown, err
}
