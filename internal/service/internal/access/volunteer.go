package access

import (
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
)

// ErrErased refuses to bring back a person whose details have been erased.
var ErrErased = fault.Conflict("person_erased", "This person's details have been erased. To play again, they join as a newcomer.")

var errPlaysElsewhere = fault.Forbidden("This player is known to the store beyond this event, so only the store's staff can do this.")

// RequireStoreStaff is RequireStaff for what reaches beyond the league: it refuses a volunteer too.
func (r Role) RequireStoreStaff() error {
	if r.Volunteer {
		return errNotStaff
	}
	return r.RequireStaff()
}

// RequireCharge refuses an organiser who may not mint the link of a player's
// person, or change their name or address. Those hold across the store, so a
// volunteer has charge only of people who are in this league and no other.
func (r Role) RequireCharge(tx *database.Tx, player *model.Player) error {
	if err := r.RequireStaff(); err != nil {
		return err
	}
	person, err := model.Find[model.Person](tx.Clauses(database.ForUpdate), "person", player.PersonID)
	switch {
	case err != nil:
		return err
	case person.IsTeam:
		return fault.Conflict("is_team", "%s is a team. Each of its members has their own link and address.", person.Name)
	case person.ErasedAt != nil:
		return ErrErased
	case !r.Volunteer:
		return nil
	case person.AccountID != nil:
		return errPlaysElsewhere
	}
	for _, table := range []string{"players", "sign_ups"} {
		elsewhere, err := model.Exists(tx.Table(table).Where("person_id = ? AND league_id <> ?", person.ID, player.LeagueID))
		if err != nil {
			return err
		}
		if elsewhere {
			return errPlaysElsewhere
		}
	}
	return nil
}

func isVolunteer(tx *database.Tx, actor auth.Actor, leagueID string) (bool, error) {
	if actor.Account == "" {
		return false, nil
	}
	return model.Exists(tx.Model(&model.Volunteer{}).Where("league_id = ? AND account_id = ?", leagueID, actor.Account))
}
