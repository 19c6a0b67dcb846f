package accounts

import (
	"context"
	"net/http"
	"time"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/check"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/tokens"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

// sessionLifetime outlasts a season, so that an organiser signs in about once for each.
const sessionLifetime = 90 * 24 * time.Hour

var errWrongPassword = fault.New(http.StatusUnauthorized, "wrong_password", "The email or the password is wrong.")

// SignInInput is what staff sign in with.
type SignInInput struct {
	Email    string `json:"email"`
	Password string `json:"password"`
}

// SignIn starts a session. It does not reveal whether the account exists.
func (s *Service) SignIn(ctx context.Context, in SignInInput) (view.Session, error) {
	var fields check.Fields
	email := fields.Email("email", in.Email)
	if err := fields.Err(); err != nil {
		return view.Session{}, err
	}
	account, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (found model.Account, err error) {
		err = tx.Where("email = ?", email).Find(&found).Error
		return found, err
	})
	if err != nil {
		return view.Session{}, err
	}
	if !auth.PasswordMatches(account.PasswordHash, in.Password) {
		return view.Session{}, errWrongPassword
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Session, error) { return startSession(tx, &account) })
}

// SignOut ends the session with that token, if there is one.
func (s *Service) SignOut(ctx context.Context, token string) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		return view.Done{}, tokens.Live(tx, token).Where("kind = ?", model.SessionToken).Delete(&model.Token{}).Error
	})
}

func startSession(tx *database.Tx, account *model.Account) (view.Session, error) {
	expiry := tx.Now.Add(sessionLifetime)
	secret, err := tokens.Mint(tx, &model.Token{Kind: model.SessionToken, AccountID: &account.ID, ExpiresAt: &expiry})
	return view.Session{Account: show(account), Token: secret, ExpiresAt: expiry}, err
}
