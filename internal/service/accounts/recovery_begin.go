package accounts

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/http/throttle"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// recoveryPause is the least time between two recovery mails for one account or person.
const recoveryPause = 10 * time.Minute

// mailedPeople bounds the mails that one request causes, since anyone can sign up with any address.
const mailedPeople = 10

var recoveryLink = model.Link{Kind: model.RecoveryToken, Path: "/recover/", Lifetime: 24 * time.Hour}

// RequestRecovery mails a one-time link to the account, and to each person, with
// that address. The answer is the same whether or not there is any.
func (s *Service) RequestRecovery(ctx context.Context, in view.EmailInput) (view.Done, error) {
	email, err := recoveryAddress(in.Email)
	if err != nil {
		return view.Done{}, err
	}
	if err := throttle.Recovery(ctx, email); err != nil {
		return view.Done{}, err
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		holders, err := holdersOf(tx, email)
		for i := 0; i < len(holders) && err == nil; i++ {
			err = mailRecovery(tx, holders[i])
		}
		return view.Done{}, err
	})
}

// RecoverColleague gives an owner a one-time link that sets the password of one of
// the store's staff or volunteers. Whoever holds it has the whole account, so it
// is refused for another owner, and for one with any standing beyond this store.
func (s *Service) RecoverColleague(ctx context.Context, actor auth.Actor, storeID, accountID string) (view.OneTimeLink, error) {
	return changeTeam(ctx, s.db, actor, storeID, func(tx *database.Tx) (view.OneTimeLink, error) {
		if err := requireOwner(tx, actor, storeID); err != nil {
			return view.OneTimeLink{}, err
		}
		account, err := model.Find[model.Account](tx.Clauses(database.ForUpdate), "colleague", accountID)
		if err != nil {
			return view.OneTimeLink{}, err
		}
		if err := requireColleague(tx, actor, storeID, account); err != nil {
			return view.OneTimeLink{}, err
		}
		if err := txn.AuditStore(tx, actor, storeID, audit.AccountRecoveryLinkMade, accountID); err != nil {
			return view.OneTimeLink{}, err
		}
		return s.mintOnce(tx, recoveryLink, model.Token{AccountID: &accountID, MakerID: &actor.Account})
	})
}

// OperatorRecovery returns a one-time link for the account, and for each person,
// with that address. It checks no permission: it is for whoever can open the database.
func (s *Service) OperatorRecovery(ctx context.Context, email string) ([]view.RecoveryLink, error) {
	email, err := recoveryAddress(email)
	if err != nil {
		return nil, err
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) ([]view.RecoveryLink, error) {
		holders, err := holdersOf(tx, email)
		if err != nil {
			return nil, err
		}
		if len(holders) == 0 {
			return nil, fault.NotFound("account or player with that address")
		}
		made := make([]view.RecoveryLink, len(holders))
		for i, addressHolder := range holders {
			token := model.Token{AccountID: model.Ref(addressHolder.AccountID), PersonID: model.Ref(addressHolder.PersonID)}
			if made[i].Recovery, err = showRecovery(tx, &token); err != nil {
				return nil, err
			}
			if made[i].OneTimeLink, err = s.mintOnce(tx, recoveryLink, token); err != nil {
				return nil, err
			}
		}
		return made, nil
	})
}

// addressHolder is an account, or a person and their store.
type addressHolder struct{ AccountID, PersonID, StoreID string }

func recoveryAddress(typed string) (string, error) {
	var fields validate.Fields
	email := fields.StoredEmail("email", typed)
	return email, fields.Err()
}

func holdersOf(tx *database.Tx, email string) ([]addressHolder, error) {
	var account, players []addressHolder
	err := errors.Join(
		tx.Model(&model.Account{}).Select("id AS account_id").Where("email = ?", email).Scan(&account).Error,
		credentials.Recoverable(tx, email).Select("id AS person_id, store_id").Order("seq").Limit(mailedPeople).Scan(&players).Error,
	)
	return append(account, players...), err
}

// mailRecovery queues a mail, unless one is on its way or has just been sent.
func mailRecovery(tx *database.Tx, to addressHolder) error {
	id := cmp.Or(to.AccountID, to.PersonID)
	for _, earlier := range []*gorm.DB{
		tx.Model(&model.Delivery{}).Where("topic = ? AND failed_at IS NULL", view.TopicRecovery),
		tx.Model(&model.Token{}).Where("kind = ? AND maker_id IS NULL AND created_at > ?", model.RecoveryToken, tx.Now.Add(-recoveryPause)),
	} {
		if found, err := model.Exists(earlier.Where("account_id = ? OR person_id = ?", id, id)); found || err != nil {
			return err
		}
	}
	return outbox.QueueMail(tx, outbox.Mail{
		Topic: view.TopicRecovery, AccountID: to.AccountID, PersonID: to.PersonID, StoreID: to.StoreID, Link: recoveryLink,
	})
}

func requireColleague(tx *database.Tx, actor auth.Actor, storeID string, account *model.Account) error {
	var runs, owns, volunteers, plays []string
	volunteered := tx.Model(&model.Volunteer{}).Select("league_id").Where("account_id = ?", account.ID)
	err := errors.Join(
		tx.Model(&model.Staff{}).Where("account_id = ?", account.ID).Pluck("store_id", &runs).Error,
		tx.Model(&model.Staff{}).Where("account_id = ? AND is_owner", account.ID).Pluck("store_id", &owns).Error,
		tx.Model(&model.League{}).Where("id IN (?)", volunteered).Pluck("store_id", &volunteers).Error,
		tx.Model(&model.Person{}).Where("account_id = ?", account.ID).Pluck("store_id", &plays).Error,
	)
	elsewhere := slices.ContainsFunc(slices.Concat(runs, volunteers, plays), func(id string) bool { return id != storeID })
	switch {
	case err != nil:
		return err
	case !slices.Contains(runs, storeID) && !slices.Contains(volunteers, storeID):
		return fault.NotFound("colleague")
	case account.ID == actor.Account:
		return fault.Conflict("own_account", "Change your own password on your account's page.")
	case elsewhere || account.IsOwner || account.MayCreateStores:
		return fault.Conflict("account_beyond_store",
			"This account reaches beyond this store, so it is recovered by mail, or by whoever runs the server.")
	case len(owns) > 0:
		return fault.Conflict("account_of_owner", "An owner's account is recovered by mail, or by whoever runs the server.")
	}
	return nil
}

// mintOnce makes a link of the kind that outbox would mint for a mail.
func (s *Service) mintOnce(tx *database.Tx, link model.Link, token model.Token) (view.OneTimeLink, error) {
	token.Kind, token.ExpiresAt = link.Kind, new(tx.Now.Add(link.Lifetime))
	secret, err := credentials.Mint(tx, &token)
	return view.OneTimeLink{Token: secret, URL: s.links.To(link.Path + secret), ExpiresAt: *token.ExpiresAt}, err
}
