package access

import (
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
)

// addTeams adds to the role's players the teams that they speak for: in doubles
// each member does, and is seated as the team; in squads only the captain does.
func (r *Role) addTeams(tx *database.Tx, rules league.TeamRules) error {
	var all []model.Player
	for _, own := range r.Players {
		if own.Team() != "" && r.member.ID == "" {
			r.member = own
		}
		if own.Team() == "" || !rules.ShareSeat() && !own.Captain {
			all = append(all, own)
			continue
		}
		team, err := model.Find[model.Player](tx.DB, "team", own.Team())
		if err != nil {
			return err
		}
		if team.PersonID = own.PersonID; rules.ShareSeat() {
			all = append(all, *team, own)
		} else {
			all = append(all, own, *team)
		}
	}
	r.Players = all
	return nil
}
