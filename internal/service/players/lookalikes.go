package players

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/merges"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/regulars"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Lookalikes returns the people who may be meant by a name that an organiser is about to add to a league.
func (s *Service) Lookalikes(ctx context.Context, actor auth.Actor, leagueID, name string) (view.Lookalikes, error) {
	return txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Lookalikes, error) {
		index, err := regulars.Of(scope)
		if err != nil {
			return view.Lookalikes{}, err
		}
		return view.Lookalikes{Name: name, People: append([]view.Lookalike{}, index.Like(name, "")...)}, nil
	})
}

// SignUpLookalikes returns the regulars whom a newcomer's sign-up may be from. A volunteer, who cannot merge people, gets none.
func (s *Service) SignUpLookalikes(ctx context.Context, actor auth.Actor, signUpID string) (view.Lookalikes, error) {
	leagueID, err := txn.LeagueOf[model.SignUp](ctx, s.db, "sign-up", signUpID)
	if err != nil {
		return view.Lookalikes{}, err
	}
	return txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Lookalikes, error) {
		person, err := model.Take[model.Person](scope.Where("id = (SELECT person_id FROM sign_ups WHERE id = ?)", signUpID), "sign-up")
		if err != nil {
			return view.Lookalikes{}, err
		}
		index, err := regulars.Of(scope)
		if err != nil {
			return view.Lookalikes{}, err
		}
		found := view.Lookalikes{Name: person.Name, People: []view.Lookalike{}}
		if !scope.Role.Volunteer && !slices.ContainsFunc(index.All(), func(l view.Lookalike) bool { return l.ID == person.ID }) {
			found.People = append(found.People, index.Like(person.Name, person.Email)...)
		}
		return found, nil
	})
}

// RegularInput says which regular a sign-up is from.
type RegularInput struct {
	Person string `json:"person" doc:"The regular. Whoever signed up is merged into them, and their phone opens all of the regular's games."`
}

// ApproveSignUpAs lets the store's staff merge a newcomer into the regular whom they really are, and enter
// that regular unless they are in the league already. Undoing the merge makes the entry the newcomer's.
func (s *Service) ApproveSignUpAs(ctx context.Context, actor auth.Actor, signUpID string, in RegularInput) (view.Merged, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (none view.Merged, err error) {
		signUp, err := model.Find[model.SignUp](tx.DB, "sign-up", signUpID)
		if err != nil {
			return none, err
		}
		scope, err := txn.Enter(tx, actor, signUp.LeagueID)
		if err != nil {
			return none, err
		}
		if err := scope.Role.RequireStoreStaff(); err != nil {
			return none, err
		}
		if err := txn.ReviseStore(tx, scope.League.StoreID); err != nil {
			return none, err
		}
		return approveAs(scope, signUpID, in.Person)
	})
}

// approveAs runs with the store's leagues locked.
func approveAs(s *txn.Scope, signUpID, personID string) (none view.Merged, err error) {
	signUp, err := model.Find[model.SignUp](s.DB, "sign-up", signUpID)
	if err != nil {
		return none, err
	}
	if !undecided(signUp) {
		return none, errDecided(signUp)
	}
	merged, err := merges.Merge(s.Tx, s.Actor, s.League.StoreID, personID, signUp.PersonID)
	if err != nil {
		return none, err
	}
	return txn.ChangeIn(s.Tx, s.Actor, s.League.ID, func(e *txn.Edit) (view.Merged, error) {
		status, err := statusOf(e.Scope, merged.ID)
		if err != nil || status == view.SignUpEntered {
			return merged, err
		}
		e.Say("%s joins %s.", merged.Name, e.League.Settings.Name)
		signUp.PersonID = merged.ID
		return merged, approve(e, signUp)
	})
}
