package players

import (
	"context"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// ApproveSignUp lets organisers enter someone who is waiting, or whom they had declined.
func (s *Service) ApproveSignUp(ctx context.Context, actor auth.Actor, signUpID string) (view.SignUp, error) {
	return s.decide(ctx, actor, signUpID, func(e *txn.Edit, signUp *model.SignUp) error {
		if err := e.Role.RequireStaff(); err != nil {
			return err
		}
		if !undecided(signUp) {
			return errDecided(signUp)
		}
		return approve(e, signUp)
	})
}

// undecided reports whether a sign-up can still be approved.
func undecided(signUp *model.SignUp) bool {
	return signUp.Status == view.SignUpWaiting || signUp.Status == view.SignUpDeclined
}

func approve(e *txn.Edit, signUp *model.SignUp) error {
	e.Audit(audit.PersonSignUpApproved, signUp.PersonID, "")
	return enterApplicant(e, signUp)
}

// DeclineSignUp lets organisers turn away someone who is waiting, which frees their place.
func (s *Service) DeclineSignUp(ctx context.Context, actor auth.Actor, signUpID string) (view.SignUp, error) {
	return s.decide(ctx, actor, signUpID, func(e *txn.Edit, signUp *model.SignUp) error {
		if err := e.Role.RequireStaff(); err != nil {
			return err
		}
		e.Audit(audit.PersonSignUpDeclined, signUp.PersonID, "")
		return endWait(e, signUp, view.SignUpDeclined)
	})
}

// WithdrawSignUp lets someone who is waiting take their own sign-up back.
func (s *Service) WithdrawSignUp(ctx context.Context, actor auth.Actor, signUpID string) (view.SignUp, error) {
	if actor.Anonymous() {
		return view.SignUp{}, access.ErrSignIn
	}
	// The league may be private, and someone who is waiting is not yet in it.
	return s.decide(ctx, auth.System(), signUpID, func(e *txn.Edit, signUp *model.SignUp) error {
		if _, err := model.Take[model.Person](access.People(e.Tx, actor).Where("id = ?", signUp.PersonID), "sign-up"); err != nil {
			return err
		}
		auditOwn(e, audit.PersonSignUpWithdrawn, signUp.PersonID)
		return endWait(e, signUp, view.SignUpWithdrawn)
	})
}

func (s *Service) decide(ctx context.Context, actor auth.Actor, signUpID string, fn func(*txn.Edit, *model.SignUp) error) (view.SignUp, error) {
	leagueID, err := txn.LeagueOf[model.SignUp](ctx, s.db, "sign-up", signUpID)
	if err != nil {
		return view.SignUp{}, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.SignUp, error) {
		signUp, err := model.Find[model.SignUp](e.DB, "sign-up", signUpID)
		if err != nil {
			return view.SignUp{}, err
		}
		if err := fn(e, signUp); err != nil {
			return view.SignUp{}, err
		}
		return findSignUp(e.Tx, signUpID)
	})
}

func endWait(e *txn.Edit, signUp *model.SignUp, status view.SignUpStatus) error {
	if signUp.Status != view.SignUpWaiting {
		return errDecided(signUp)
	}
	return e.Model(signUp).Update("status", status).Error
}

func enterApplicant(e *txn.Edit, signUp *model.SignUp) error {
	if _, err := txn.LockPerson(e.Tx, signUp.PersonID); err != nil {
		return err
	}
	if err := entrants.CheckRoom(e, 1); err != nil {
		return err
	}
	player := entrants.NewPlayer(e, signUp.PersonID, signUp.Faction)
	player.Side = signUp.Side
	if err := entrants.Insert(e, []model.Player{player}); err != nil {
		return err
	}
	return joinWanted(e, signUp, player.ID)
}

func errDecided(signUp *model.SignUp) error {
	return fault.Conflict("sign_up_decided", "This sign-up is no longer waiting: it is %s.", signUp.Status)
}
