// Package access decides what an actor is to a store or a league, and so what
// they may do there.
package access

import (
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// ErrSignIn refuses a stranger something that others may do.
var ErrSignIn = fault.Unauthenticated("Sign in, or open your private link, to do this.")

var errNotStaff = fault.Forbidden("Only the store's staff can do this.")

// Role is what an actor is to one league.
type Role struct {
	// Staff may run the league: they are the store's staff, or its Volunteer.
	Staff     bool
	Volunteer bool
	// Players are the actor's entries in the league: one, unless a browser holds several links, or a staff
	// sign-in and somebody else's link. That of their account comes first, and then the one that they are acting as.
	// A team that they speak for is among them, with their own PersonID.
	Players []model.Player
	// member is the first of the Players who is in a team.
	member    model.Player
	anonymous bool
}

// InLeague returns the actor's role, or refuses an actor who may not read the
// league. To a known caller, a private league that is not theirs does not exist.
func InLeague(tx *database.Tx, actor auth.Actor, l *model.League) (role Role, err error) {
	defer fault.Step(&err, "find the caller's role")
	role.anonymous = actor.Anonymous()
	if role.Staff, err = IsStaff(tx, actor, l.StoreID); err != nil {
		return Role{}, err
	}
	if !role.Staff {
		if role.Volunteer, err = isVolunteer(tx, actor, l.ID); err != nil {
			return Role{}, err
		}
		role.Staff = role.Volunteer
	}
	if !role.anonymous && !actor.System {
		err := tx.Where("league_id = ? AND person_id IN (?)", l.ID, People(tx, actor).Select("id")).
			Order("seq").Find(&role.Players).Error
		if err != nil {
			return Role{}, err
		}
		slices.SortStableFunc(role.Players, func(a, b model.Player) int {
			return slices.Index(actor.People, a.PersonID) - slices.Index(actor.People, b.PersonID)
		})
		if err := role.addTeams(tx, l.Settings.Teams); err != nil {
			return Role{}, err
		}
	}
	switch {
	case l.Visibility == league.Public || actor.Onlooker == l.ID || role.Staff || len(role.Players) > 0:
		return role, nil
	case role.anonymous:
		return Role{}, ErrSignIn
	}
	return Role{}, fault.NotFound("league")
}

// RequireStaff refuses anyone but the store's staff and the league's volunteers.
func (r Role) RequireStaff() error {
	switch {
	case r.anonymous:
		return ErrSignIn
	case !r.Staff:
		return errNotStaff
	}
	return nil
}

// Viewer describes the role to its holder.
func (r Role) Viewer() view.Viewer {
	viewer := view.Viewer{Staff: r.Staff, Volunteer: r.Volunteer, Member: r.member.ID, Team: r.member.Team()}
	if len(r.Players) > 0 {
		viewer.Player = r.Players[0].ID
	}
	return viewer
}

// People selects the people that an actor is: those whose links they hold, and
// those tied to their account. It leaves out one erased since the request began.
func People(tx *database.Tx, actor auth.Actor) *gorm.DB {
	return tx.Model(&model.Person{}).Where("(people.id IN ? OR people.account_id = ?) AND people.erased_at IS NULL", actor.People, actor.Account)
}

// IsStaff reports whether an actor may run a store.
func IsStaff(tx *database.Tx, actor auth.Actor, storeID string) (bool, error) {
	if actor.System || actor.Account == "" {
		return actor.System, nil
	}
	return model.Exists(tx.Model(&model.Staff{}).Where("store_id = ? AND account_id = ?", storeID, actor.Account))
}

// OwnStore returns a store to its staff, and refuses anyone else.
func OwnStore(tx *database.Tx, actor auth.Actor, storeID string) (*model.Store, error) {
	if actor.Anonymous() {
		return nil, ErrSignIn
	}
	store, err := model.Find[model.Store](tx.DB, "store", storeID)
	if err != nil {
		return nil, err
	}
	staff, err := IsStaff(tx, actor, storeID)
	if err != nil {
		return nil, err
	}
	return store, Role{Staff: staff}.RequireStaff()
}

// HoldAccount locks the actor's account, if they have one, so that they are neither
// removed nor signed out until the transaction ends. It refuses an actor who was
// signed out since the request began. Lock any store or league first, and people after.
func HoldAccount(tx *database.Tx, actor auth.Actor) error {
	if actor.Account == "" {
		return nil
	}
	if _, err := model.Find[model.Account](tx.Clauses(database.ForUpdate), "account", actor.Account); err != nil || len(actor.Credentials) == 0 {
		return err
	}
	stands, err := model.Exists(tx.Model(&model.Token{}).Where("id IN ? AND account_id = ?", actor.Credentials, actor.Account))
	if err == nil && !stands {
		return ErrSignIn
	}
	return err
}

// Account returns the actor's staff account, and refuses an actor without one.
func Account(tx *database.Tx, actor auth.Actor) (*model.Account, error) {
	switch {
	case actor.Anonymous():
		return nil, ErrSignIn
	case actor.Account == "":
		return nil, fault.Forbidden("This needs a staff account.")
	}
	return model.Find[model.Account](tx.DB, "account", actor.Account)
}
