package accounts

import (
	"cmp"
	"context"
	"net/http"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

var errWrongPassword = fault.New(http.StatusUnauthorized, "wrong_password", "The email or the password is wrong.")

// SignInInput is what staff sign in with.
type SignInInput struct {
	Email    string `json:"email"`
	Password string `json:"password"`
	// BrowserKeys are those that a browser was given at its earlier sign-ins.
	BrowserKeys []string `json:"-"`
}

// SignIn starts a session. It does not reveal whether the account exists.
func (s *Service) SignIn(ctx context.Context, in SignInInput) (view.Session, error) {
	var fields validate.Fields
	email := fields.StoredEmail("email", in.Email)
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
	right, err := credentials.TryPassword(ctx, email, &account, in.Password, in.BrowserKeys)
	if err != nil {
		return view.Session{}, err
	}
	if !right {
		return view.Session{}, errWrongPassword
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Session, error) {
		// The password may have been replaced while it was being checked.
		locked, err := model.Find[model.Account](tx.Clauses(database.ForUpdate), "account", account.ID)
		if err != nil || locked.PasswordHash != account.PasswordHash {
			return view.Session{}, cmp.Or[error](err, errWrongPassword)
		}
		return credentials.StartSession(tx, locked)
	})
}

// SignOut ends the session with that token, if there is one.
func (s *Service) SignOut(ctx context.Context, token string) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		return view.Done{}, credentials.Live(tx, token).Where("kind = ?", model.SessionToken).Delete(&model.Token{}).Error
	})
}
