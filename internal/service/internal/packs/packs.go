// Package packs moves cards and explanations between a store's library and a
// file, which is either a pack or a league's export.
package packs

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/model"
)

// Bounds on what a store, and one player in it, can make the server keep.
const (
	maxCards = 10_000
	// MaxExplanations, for each ruleset of a store, is as many as one battle log can hold.
	MaxExplanations = 200
	maxOwnCards     = 2000
	maxOwnBytes     = cardfile.MaxBytes
)

// Owner is a store or, with a PersonID, one of its players.
type Owner struct{ StoreID, PersonID string }

// Cards selects the approved cards and the owner's own waiting ones. A player's waiting
// card is not the store's: it is not exported, and takes no room from staff.
func (o Owner) Cards(tx *database.Tx) *gorm.DB {
	cards := tx.Model(&model.Card{}).Where("store_id = ?", o.StoreID)
	if o.PersonID == "" {
		return cards.Where("approved OR submitted_by IS NULL")
	}
	return cards.Where("approved OR submitted_by = ?", o.PersonID)
}

// CheckRoom refuses if the owner now has more cards than they may. Call it after adding some.
func (o Owner) CheckRoom(tx *database.Tx) (err error) {
	defer fault.Step(&err, "count the cards")
	if o.PersonID == "" {
		var held int64
		if err := o.Cards(tx).Count(&held).Error; err != nil || held <= maxCards {
			return err
		}
		return fault.Conflict("library_full", "A store's library holds at most %d cards.", maxCards)
	}
	var own struct{ Cards, Bytes int }
	err = o.Cards(tx).Where("NOT approved").Select("COUNT(*) AS cards, COALESCE(SUM(length(unit) + length(questions)), 0) AS bytes").Scan(&own).Error
	if err == nil && (own.Cards > maxOwnCards || own.Bytes > maxOwnBytes) {
		return fault.Conflict("too_many_submissions",
			"You can have %d cards, or %d MB of them, waiting at once. Discard some, or ask staff to look at them.", maxOwnCards, maxOwnBytes>>20)
	}
	return err
}

// Packed returns a card as a file holds it, with nothing of who made it or when.
func Packed(c *model.Card) cardfile.PackCard {
	return cardfile.PackCard{Ruleset: c.Ruleset, Faction: c.Faction, Unit: c.Unit, Waiting: !c.Approved, Questions: c.Questions, Source: c.Source}
}

// Digest is the same for two cards that have the same ruleset, faction and values.
func Digest(c *model.Card) string {
	unit := cardfile.Plain(c.Unit)
	unit.ID, unit.Name, unit.Models = "", c.Unit.Label(), unit.Size()
	content, _ := json.Marshal(cardfile.PackCard{Ruleset: c.Ruleset, Faction: c.Faction, Unit: unit}) // A unit that was valid in a log can be encoded.
	return fmt.Sprintf("%x", sha256.Sum256(content))
}
