// Package accounts holds the use cases of signing in: the server's owner, staff
// passwords and API tokens, and telling who holds a token.
package accounts

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/ids"
	"github.com/muster/muster/league/internal/access"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/tokens"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of accounts.
type Service struct {
	db *database.DB
}

// New returns the use cases of accounts.
func New(db *database.DB) *Service { return &Service{db: db} }

// Authenticate returns who holds the given tokens, of whatever kind. Unknown and
// expired ones count for nothing, so the actor may be anonymous.
func (s *Service) Authenticate(ctx context.Context, secrets ...string) (auth.Actor, error) {
	if len(secrets) == 0 {
		return auth.Actor{}, nil
	}
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (actor auth.Actor, err error) {
		var held []model.Token
		err = tokens.Live(tx, secrets...).Select("account_id", "person_id").Order("seq").Find(&held).Error
		for _, token := range held {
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
	return show(account), nil
}

// ForgetExpired removes the tokens that no longer work.
func (s *Service) ForgetExpired(ctx context.Context) error {
	return s.db.Write(ctx, func(tx *database.Tx) error {
		return tx.Where("expires_at <= ?", tx.Now).Delete(&model.Token{}).Error
	})
}

func (s *Service) own(ctx context.Context, actor auth.Actor) (*model.Account, error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (*model.Account, error) { return access.Account(tx, actor) })
}

// findOrCreate returns the account with that email, which it makes, without a
// password or any right, if there is none.
func findOrCreate(tx *database.Tx, email string) (*model.Account, error) {
	fresh := model.Account{ID: ids.New(), Email: email, CreatedAt: tx.Now}
	if err := tx.Clauses(database.UnlessPresent).Create(&fresh).Error; err != nil {
		return nil, err
	}
	return model.Take[model.Account](tx.Where("email = ?", email), "account")
}

func show(a *model.Account) view.Account {
	return view.Account{
		ID: a.ID, Email: a.Email, Name: a.Name,
		Owner: a.IsOwner, MayCreateStores: a.MayCreateStores, HasPassword: a.PasswordHash != "",
	}
}
