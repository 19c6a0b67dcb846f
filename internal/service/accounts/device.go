package accounts

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// maxDevices is how many phones and browsers remember one person. Beyond it the oldest forgets.
const maxDevices = 100

var errDeadLink = fault.New(http.StatusNotFound, "link_unknown", "This link has been replaced, or was not copied whole. Ask the store's staff for a new one.")

// OpenLink gives the holder of a private link a credential of their own. It lasts
// until the person's links are replaced, even if whoever showed the link is removed,
// though it can then no longer erase the person or change their address.
func (s *Service) OpenLink(ctx context.Context, actor auth.Actor, secret string) (view.Device, error) {
	// Looking first keeps guesses from taking the write lock.
	link, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (model.Token, error) { return findLink(tx, secret) })
	if err != nil {
		return view.Device{}, err
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (made view.Device, err error) {
		person, lockErr := txn.LockPerson(tx, *link.PersonID)
		// An erasure meanwhile has ended the link, which is what its holder is told.
		if _, err := findLink(tx, secret); err != nil || lockErr != nil {
			return made, cmp.Or(err, lockErr)
		}
		// The phone belongs with its link, so that undoing a merge parts both alike.
		device := model.Token{Kind: model.DeviceToken, PersonID: link.PersonID, MakerID: link.MakerID}
		if link.MakerID != nil && *link.MakerID == actor.Account {
			// This is the browser of whoever was shown the link, and not the player's phone.
			device.Label = model.MakersBrowserLabel
		}
		made = view.Device{Person: person.ID, Store: person.StoreID}
		if made.Token, err = credentials.Mint(tx, &device); err != nil {
			return made, fmt.Errorf("store the phone's credential: %w", err)
		}
		newest := tx.Model(&model.Token{}).Select("id").Where("person_id = ? AND kind = ?", link.PersonID, model.DeviceToken).Order("seq DESC").Limit(maxDevices)
		return made, tx.Where("person_id = ? AND kind = ? AND id NOT IN (?)", link.PersonID, model.DeviceToken, newest).Delete(&model.Token{}).Error
	})
}

// ForgetDevice ends a credential that OpenLink gave, if the secret is one.
func (s *Service) ForgetDevice(ctx context.Context, secret string) error {
	return s.db.Write(ctx, func(tx *database.Tx) error {
		return credentials.Live(tx, secret).Where("kind = ?", model.DeviceToken).Delete(&model.Token{}).Error
	})
}

func findLink(tx *database.Tx, secret string) (link model.Token, err error) {
	err = credentials.Live(tx, secret).Where("kind = ?", model.LinkToken).Find(&link).Error
	if err == nil && link.ID == "" {
		return link, errDeadLink
	}
	return link, err
}
