package accounts

import (
	"cmp"
	"context"
	"net/http"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

var errRecoveryLink = fault.New(http.StatusNotFound, "recovery_link_invalid",
	"This recovery link has been used or has expired. Ask for another.")

// RecoverInput is what a recovery link is spent with.
type RecoverInput struct {
	Password string `json:"password,omitempty" doc:"The new password, where the link is an account's."`
	Replace  bool   `json:"replace,omitempty" doc:"Where the link is a person's: end their earlier private links."`
}

// Recovery says whose a recovery link is, to whoever holds it. Looking does not
// spend it, because mail programs open links on their own.
func (s *Service) Recovery(ctx context.Context, secret string) (view.Recovery, error) {
	return txn.Read(ctx, s.db, func(tx *database.Tx) (view.Recovery, error) {
		token, err := openRecovery(tx, secret)
		if err != nil {
			return view.Recovery{}, err
		}
		return showRecovery(tx, &token)
	})
}

// Recover spends a recovery link. A person gets a new private link. An account
// gets the new password and a session, and loses all its other sessions and tokens.
func (s *Service) Recover(ctx context.Context, secret string, in RecoverInput) (view.Recovered, error) {
	token, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (model.Token, error) { return openRecovery(tx, secret) })
	if err != nil {
		return view.Recovered{}, err
	}
	if token.PersonID != nil {
		return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Recovered, error) { return recoverPerson(tx, &token, in.Replace) })
	}
	var fields validate.Fields
	credentials.CheckPassword(&fields, "password", in.Password)
	if err := fields.Err(); err != nil {
		return view.Recovered{}, err
	}
	hash := auth.HashPassword(in.Password)
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Recovered, error) { return recoverAccount(tx, &token, hash) })
}

func recoverPerson(tx *database.Tx, token *model.Token, replace bool) (done view.Recovered, err error) {
	person, err := txn.LockPerson(tx, *token.PersonID)
	if err != nil {
		return done, err
	}
	if err := spend(tx, token, tx.Where("person_id IN (?)", model.WithParts(tx.DB, []string{person.ID})).Where("kind = ? OR ?", model.RecoveryToken, replace)); err != nil {
		return done, err
	}
	if done.Recovery, err = showRecovery(tx, token); err != nil {
		return done, err
	}
	// Whoever gave the address may be the one who reads its mail.
	if done.Token, err = credentials.Mint(tx, &model.Token{Kind: model.LinkToken, PersonID: &person.ID, MakerID: person.EmailMakerID}); err != nil {
		return done, err
	}
	return done, txn.AuditPerson(tx, auth.Actor{}, person, false, audit.PersonLinkRecovered)
}

func recoverAccount(tx *database.Tx, token *model.Token, hash string) (view.Recovered, error) {
	account, err := model.Find[model.Account](tx.Clauses(database.ForUpdate), "account", *token.AccountID)
	if err != nil {
		return view.Recovered{}, err
	}
	if err := spend(tx, token, tx.Where("account_id = ? AND kind NOT LIKE ?", account.ID, model.InvitationToken+"%")); err != nil {
		return view.Recovered{}, err
	}
	// A link that a colleague was shown may have been spent by that colleague.
	account.PasswordHash, account.EmailProved = hash, token.MakerID == nil
	if err := tx.Model(account).Select("password_hash", "email_proved").Updates(account).Error; err != nil {
		return view.Recovered{}, err
	}
	session, err := credentials.StartSession(tx, account)
	return view.Recovered{Recovery: view.Recovery{Email: account.Email}, Token: session.Token, ExpiresAt: &session.ExpiresAt, Session: session}, err
}

// spend ends a token, and with it those that others selects. Of two who race, one finds it gone.
func spend(tx *database.Tx, token *model.Token, others *gorm.DB) error {
	if spent := tx.Delete(token); spent.Error != nil || spent.RowsAffected == 0 {
		return cmp.Or[error](spent.Error, errRecoveryLink)
	}
	return others.Delete(&model.Token{}).Error
}

func openRecovery(tx *database.Tx, secret string) (token model.Token, err error) {
	err = credentials.Live(tx, secret).Where("kind = ?", model.RecoveryToken).Find(&token).Error
	if err == nil && token.ID == "" {
		return token, errRecoveryLink
	}
	return token, err
}

func showRecovery(tx *database.Tx, token *model.Token) (view.Recovery, error) {
	if token.PersonID == nil {
		account, err := model.Find[model.Account](tx.DB, "account", *token.AccountID)
		if err != nil {
			return view.Recovery{}, err
		}
		return view.Recovery{Email: account.Email}, nil
	}
	person, err := model.Find[model.Person](tx.DB, "person", *token.PersonID)
	if err != nil {
		return view.Recovery{}, err
	}
	shown, err := query.Person(tx, person)
	return view.Recovery{Person: &shown}, err
}
