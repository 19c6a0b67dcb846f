// Package accounts holds the use cases of who gets in: the server's owner; staff and volunteers, with
// their invitations, passwords and API tokens; telling who holds a token; and recovering a lost one.
package accounts

import (
	"context"
	"errors"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of accounts.
type Service struct {
	db    *database.DB
	links links.Base
}

// New returns the use cases of accounts, whose links begin with base.
func New(db *database.DB, base links.Base) *Service { return &Service{db: db, links: base} }

// presented are the kinds of token that authenticate a request. Invitation and recovery tokens
// are left out, since each can only be used once for its own purpose.
var presented = []model.TokenKind{model.APIToken, model.SessionToken, model.LinkToken, model.DeviceToken, signInToken}

// Authenticate returns who holds the given tokens. Unknown and expired ones
// count for nothing, so the actor may be anonymous.
func (s *Service) Authenticate(ctx context.Context, secrets ...string) (auth.Actor, error) {
	if len(secrets) == 0 {
		return auth.Actor{}, nil
	}
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (actor auth.Actor, err error) {
		var held []model.Token
		err = credentials.Live(tx, secrets...).Where("kind IN ?", presented).
			Select("id, hash, label, account_id, " + model.WholeOf("tokens.person_id") + " AS person_id").Find(&held).Error
		inOrderShown(held, secrets)
		for _, token := range held {
			actor.Credentials = append(actor.Credentials, token.ID)
			if token.AccountID != nil {
				actor.Account = *token.AccountID
			}
			if token.PersonID != nil && !slices.Contains(actor.People, *token.PersonID) {
				actor.People = append(actor.People, *token.PersonID)
			}
		}
		return actor, err
	})
}

// Me returns the caller's own account.
func (s *Service) Me(ctx context.Context, actor auth.Actor) (view.Account, error) {
	account, err := s.own(ctx, actor)
	if err != nil {
		return view.Account{}, err
	}
	return credentials.ShowAccount(account), nil
}

// ForgetExpired removes the tokens and invitations that no longer work.
func (s *Service) ForgetExpired(ctx context.Context) error {
	return s.db.Write(ctx, func(tx *database.Tx) error {
		return errors.Join(
			tx.Where("expires_at <= ?", tx.Now).Delete(&model.Token{}).Error,
			tx.Where("expires_at <= ?", tx.Now).Delete(&model.Invitation{}).Error,
		)
	})
}

func (s *Service) own(ctx context.Context, actor auth.Actor) (*model.Account, error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (*model.Account, error) { return access.Account(tx, actor) })
}
