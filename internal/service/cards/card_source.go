package cards

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
)

// offered is a card read from a file. It also has the digest that the card would have
// without its march figure, which is how an earlier import may have stored it.
type offered struct {
	model.Card
	sourceWithoutMarch string
}

// offer gives a card the digest by which a later import knows it. Stored digests must go on matching.
func offer(c model.Card) (offered, error) {
	whole, err := json.Marshal(c)
	if err != nil {
		return offered{}, err
	}
	bare := c
	bare.Unit.March = nil
	partial, err := json.Marshal(bare)
	c.Source = fmt.Sprintf("%x", sha256.Sum256(whole))
	return offered{c, fmt.Sprintf("%x", sha256.Sum256(partial))}, err
}

func cardsOf(all []offered) []model.Card {
	cards := make([]model.Card, len(all))
	for i := range all {
		cards[i] = all[i].Card
	}
	return cards
}

// addMarches completes the cards that were imported without their march figure, so that
// they keep what staff answered and are not added a second time. It returns how many gained one.
func (l *library) addMarches(ruleset string, all []offered) (completed int, err error) {
	marching := map[string]*model.Card{}
	for i := range all {
		if all[i].Unit.March != nil {
			marching[all[i].sourceWithoutMarch] = &all[i].Card
		}
	}
	if len(marching) == 0 {
		return 0, nil
	}
	var held []model.Card
	if err := l.owner().Cards(l.Tx).Clauses(database.ForUpdate).Where("ruleset = ? AND source <> ''", ruleset).Find(&held).Error; err != nil {
		return 0, fmt.Errorf("load the imported cards: %w", err)
	}
	for i := range held {
		c, fresh := &held[i], marching[held[i].Source]
		if fresh == nil || !l.mayEdit(c) {
			continue
		}
		if c.Source = fresh.Source; c.Unit.March == nil {
			c.Unit.March = fresh.Unit.March
			completed++
		}
		if err := l.Model(c).Select("unit", "source").Updates(c).Error; err != nil {
			return 0, fmt.Errorf("add a march figure: %w", err)
		}
	}
	if completed == 0 {
		return 0, nil
	}
	return completed, l.audit(audit.CardMarchAdded, l.storeID)
}
