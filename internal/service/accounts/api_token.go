package accounts

import (
	"context"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// TokenInput describes a new API token.
type TokenInput struct {
	Label string `json:"label" doc:"What the token is for."`
}

// CreateToken makes an API token for the caller's account.
func (s *Service) CreateToken(ctx context.Context, actor auth.Actor, in TokenInput) (view.APIToken, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.APIToken, error) {
		account, err := access.Account(tx, actor)
		if err != nil {
			return view.APIToken{}, err
		}
		if err := access.HoldAccount(tx, actor); err != nil {
			return view.APIToken{}, err
		}
		var fields validate.Fields
		label := fields.Name("label", in.Label)
		if err := fields.Err(); err != nil {
			return view.APIToken{}, err
		}
		return mintAPIToken(tx, account, label)
	})
}

// OperatorToken makes an API token for the account with that email, making the
// account if need be, and lets it create stores. It checks no permission: it is
// for whoever can open the database. The operator's word proves the address.
func (s *Service) OperatorToken(ctx context.Context, email string) (view.APIToken, error) {
	var fields validate.Fields
	email = fields.StoredEmail("email", email)
	if err := fields.Err(); err != nil {
		return view.APIToken{}, err
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.APIToken, error) {
		// Only an account from before domains were checked may have an address that mail cannot reach.
		if _, err := model.Take[model.Account](tx.Where("email = ?", email), "account"); fault.Is(err, "not_found") {
			if fields.Email("email", email); fields.Err() != nil {
				return view.APIToken{}, fields.Err()
			}
		}
		account, err := credentials.FindOrCreateAccount(tx, email)
		if err != nil {
			return view.APIToken{}, err
		}
		replacedHolder, err := credentials.Prove(tx, account)
		if err != nil {
			return view.APIToken{}, err
		}
		if err := tx.Model(account).Update("may_create_stores", true).Error; err != nil {
			return view.APIToken{}, err
		}
		token, err := mintAPIToken(tx, account, "Made on the command line")
		token.ReplacedHolder = replacedHolder
		return token, err
	})
}

// ListTokens returns the caller's API tokens, newest first, without their secrets.
func (s *Service) ListTokens(ctx context.Context, actor auth.Actor, page view.PageRequest) (view.Page[view.APIToken], error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (view.Page[view.APIToken], error) {
		if _, err := access.Account(tx, actor); err != nil {
			return view.Page[view.APIToken]{}, err
		}
		return query.Page(apiTokens(tx, actor), query.NewestFirst("tokens"), page, showToken)
	})
}

// RevokeToken stops one of the caller's API tokens from working.
func (s *Service) RevokeToken(ctx context.Context, actor auth.Actor, tokenID string) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		if _, err := access.Account(tx, actor); err != nil {
			return view.Done{}, err
		}
		token, err := model.Find[model.Token](apiTokens(tx, actor), "token", tokenID)
		if err != nil {
			return view.Done{}, err
		}
		return view.Done{}, tx.Delete(token).Error
	})
}

func apiTokens(tx *database.Tx, actor auth.Actor) *gorm.DB {
	return tx.Where("account_id = ? AND kind = ?", actor.Account, model.APIToken)
}

func mintAPIToken(tx *database.Tx, account *model.Account, label string) (view.APIToken, error) {
	token := model.Token{Kind: model.APIToken, Label: label, AccountID: &account.ID}
	secret, err := credentials.Mint(tx, &token)
	shown := showToken(&token)
	shown.Token = secret
	return shown, err
}

func showToken(t *model.Token) view.APIToken {
	return view.APIToken{ID: t.ID, Label: t.Label, CreatedAt: t.CreatedAt}
}
