package credentials

import (
	"errors"
	"fmt"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/league/view"
)

// Giver is whoever hands out a way in to a person.
type Giver struct {
	// makerID is nil where only the person has a part in it.
	makerID *string
	source  model.EmailSource
	// makerGone is set where the credential has outlived its maker's charge of the person.
	makerGone bool
}

// Organiser returns the giver who acts as staff or as a volunteer.
func Organiser(actor auth.Actor) Giver {
	return Giver{makerID: model.Ref(actor.Account), source: model.EmailByStaff}
}

// Self returns the giver who acts as a person, whose row must be locked. What is
// given with a link that staff were shown counts as theirs, so that it ends with
// that link. A link that was replaced since the request began is refused.
func Self(tx *database.Tx, actor auth.Actor, person *model.Person) (Giver, error) {
	var held model.Token
	if err := tx.Where("id IN ? AND person_id IN (?)", actor.Credentials, model.WithParts(tx.DB, []string{person.ID})).Find(&held).Error; err != nil {
		return Giver{}, fmt.Errorf("load the caller's link: %w", err)
	}
	ownAccount := person.AccountID != nil && *person.AccountID == actor.Account
	if held.ID == "" && len(actor.Credentials) > 0 && !ownAccount {
		return Giver{}, access.ErrSignIn
	}
	self := Giver{source: model.EmailByLink}
	if held.MakerID == nil || ownAccount {
		return self, nil
	}
	if held.Kind == model.DeviceToken && held.Label != model.MakersBrowserLabel {
		self.source = model.EmailByPhone
	}
	stays, err := inCharge(tx, *held.MakerID, person)
	self.makerID, self.makerGone = held.MakerID, !stays
	return self, err
}

// MintLink returns the secret of one more private link.
func (g Giver) MintLink(tx *database.Tx, personID string) (string, error) {
	return Mint(tx, &model.Token{Kind: model.LinkToken, PersonID: &personID, MakerID: g.makerID})
}

// SetEmail gives a locked person an address, or none. Giving the same one again takes it over from its maker.
func (g Giver) SetEmail(tx *database.Tx, person *model.Person, email string) error {
	switch {
	case email != person.Email && g.makerGone:
		return errMakerGone
	case email != person.Email:
		if err := ClearEmails(tx, tx.Where("id = ?", person.ID)); err != nil {
			return err
		}
		person.Email, person.EmailSource = email, g.source
	case person.EmailMakerID == nil, g.makerGone, g.source == model.EmailByPhone:
		return nil
	}
	person.EmailMakerID = g.makerID
	return tx.Model(person).Select("email", "email_maker_id", "email_source").Updates(person).Error
}

// ClearEmails removes the addresses of the people that query selects, and ends
// the recovery and unsubscribe links that were sent to them.
func ClearEmails(tx *database.Tx, query *gorm.DB) error {
	var cleared []string
	if err := query.Model(&model.Person{}).Clauses(database.ForUpdate).Where("email <> ''").Order("id").Pluck("id", &cleared).Error; err != nil {
		return fmt.Errorf("find the addresses to remove: %w", err)
	}
	for _, id := range cleared {
		err := errors.Join(
			erased.Replacing(tx, id, model.EmailDetail, ""),
			tx.Model(&model.Person{ID: id}).Select("email", "email_maker_id", "email_source").Updates(&model.Person{}).Error,
			tx.Where("person_id = ? AND kind = ?", id, model.RecoveryToken).Delete(&model.Token{}).Error,
			outbox.Drop(tx, tx.Where("person_id = ? AND topic = ?", id, view.TopicRecovery)),
			tx.Model(&model.MailChoice{ID: id}).Update("unsubscribe_key", auth.NewToken()).Error,
		)
		if err != nil {
			return fmt.Errorf("remove an address: %w", err)
		}
	}
	return nil
}

// EndLinks ends every link and phone of a locked person. An address that was set
// through one of them goes too, because a borrower could recover the link by it.
func EndLinks(tx *database.Tx, personID string) error {
	all := model.WithParts(tx.DB, []string{personID})
	if err := tx.Where("person_id IN (?)", all).Delete(&model.Token{}).Error; err != nil {
		return fmt.Errorf("end the person's links: %w", err)
	}
	return ClearEmails(tx, tx.Where("id IN (?) AND email_source IN (?, ?)", all, model.EmailByLink, model.EmailByPhone))
}

// LeaveVolunteers ends what the volunteers of other leagues hold of this league's
// players. Call it when people enter a league, which their links would then open.
func LeaveVolunteers(tx *database.Tx, l *model.League) error {
	var outsiders []string
	err := tx.Model(&model.Volunteer{}).
		Where("league_id IN (?)", tx.Model(&model.League{}).Select("id").Where("store_id = ?", l.StoreID)).
		Where("account_id NOT IN (?)", tx.Model(&model.Volunteer{}).Select("account_id").Where("league_id = ?", l.ID)).
		Where("account_id NOT IN (?)", tx.Model(&model.Staff{}).Select("account_id").Where("store_id = ?", l.StoreID)).
		Pluck("account_id", &outsiders).Error
	if err != nil || len(outsiders) == 0 {
		return err
	}
	return EndGiven(tx, outsiders, tx.Model(&model.Player{}).Select("person_id").Where("league_id = ?", l.ID))
}

// EndGiven ends the links that some accounts were shown, and the addresses that they
// set, of the people whose ids a query selects. Phones keep their own credentials, and
// the addresses that they set, but see [Giver.RequireWholeRight].
// An address that came with an imported list goes on getting notices, but see [Recoverable].
func EndGiven(tx *database.Tx, makerIDs []string, personIDs *gorm.DB) error {
	personIDs = model.WithParts(tx.DB, personIDs)
	// Locking the people first waits for a request that is giving something with one of these links.
	holders := tx.Model(&model.Token{}).Select("person_id").Where("maker_id IN ?", makerIDs)
	var locked []string
	err := tx.Model(&model.Person{}).Clauses(database.ForUpdate).Where("id IN (?) AND id IN (?)", holders, personIDs).Order("id").Pluck("id", &locked).Error
	if err != nil {
		return fmt.Errorf("lock the people whose links end: %w", err)
	}
	theirs := tx.Model(&model.Person{}).Select("id").Where("email_maker_id IN ? AND id IN (?) AND email_source <> ?", makerIDs, personIDs, model.EmailByPhone)
	return errors.Join(
		tx.Where("maker_id IN ? AND person_id IN (?)", makerIDs, personIDs).
			Where("kind <> ? OR label = ?", model.DeviceToken, model.MakersBrowserLabel).Delete(&model.Token{}).Error,
		tx.Where("kind = ? AND person_id IN (?)", model.RecoveryToken, theirs).Delete(&model.Token{}).Error,
		outbox.Drop(tx, tx.Where("topic = ? AND person_id IN (?)", view.TopicRecovery, theirs)),
		ClearEmails(tx, tx.Where("id IN (?) AND email_source <> ''", theirs)),
	)
}

// Recoverable selects the people who can get a new link by an address: those who
// gave it themselves, or for whom it was given by someone who is on the staff.
func Recoverable(tx *database.Tx, email string) *gorm.DB {
	return tx.Model(&model.Person{}).Where("email = ? AND whole_id IS NULL AND store_id NOT IN (?)", email, model.DraftIDs(tx.DB)).
		Where("email_maker_id IS NULL OR email_source = ? OR EXISTS (SELECT 1 FROM staff WHERE staff.store_id = people.store_id AND staff.account_id = people.email_maker_id)", model.EmailByPhone)
}

// ShowLink gives a private link's secret as an address.
func ShowLink(base links.Base, secret string) view.Link {
	return view.Link{Token: secret, URL: base.Player(secret), LocalOnly: base.LocalOnly()}
}
