package transfer

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
)

// placeholder begins the id of a draft's nameless copy of someone whom the store knows. Their entry
// and sign-up belong to the copy until the import ends, or their link would show them the league.
const placeholder = "~"

var errPeopleChanged = fault.Unavailable("The store's people changed while the file was being imported, and nothing of it was kept. Send it again.", nil)

// census counts what can change among a store's people that would spoil an import under way:
// someone whom the file names may have been erased or merged, or one of its staff may have become a player.
type census struct{ Erased, Merged, Staff int }

func takeCensus(tx *database.Tx, storeID string) (c census, err error) {
	err = tx.Model(&model.Person{}).Select("COUNT(erased_at) AS erased, COUNT(whole_id) AS merged, COUNT(account_id) AS staff").Where("store_id = ?", storeID).Scan(&c).Error
	return c, err
}

// publish hands the draft's league and people to the store. The league stays private until an edit saves it.
func (m *importer) publish(tx *database.Tx) error {
	storeID := m.league.StoreID
	if _, err := access.OwnStore(tx, m.actor, storeID); err != nil {
		return err
	}
	if err := m.draft.renew(tx); err != nil {
		return err
	}
	// An erasure locks the store's leagues too, so it either is counted here or will see this league.
	var locked []string
	if err := tx.Model(&model.League{}).Clauses(database.ForUpdate).Where("store_id = ?", storeID).Order("id").Pluck("id", &locked).Error; err != nil {
		return err
	}
	if now, err := takeCensus(tx, storeID); err != nil || now != m.census {
		return cmp.Or(err, error(errPeopleChanged))
	}
	const (
		toRegulars = " SET person_id = substr(person_id, 2) WHERE league_id = ? AND person_id LIKE '" + placeholder + "%'"
		toStore    = " SET store_id = ? WHERE store_id = ? AND id NOT LIKE '" + placeholder + "%'"
	)
	var errs []error
	for _, table := range []string{"players", "sign_ups"} {
		errs = append(errs, tx.Exec("UPDATE "+table+toRegulars, m.league.ID).Error)
	}
	for _, table := range []string{"people", "mentions", "leagues"} {
		errs = append(errs, tx.Exec("UPDATE "+table+toStore, storeID, m.draft.id).Error)
	}
	for personID, accountID := range m.accounts {
		errs = append(errs, tx.Model(&model.Person{ID: personID}).Update("account_id", accountID).Error)
	}
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("hand the league to its store: %w", err)
	}
	return nil
}
