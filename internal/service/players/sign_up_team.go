package players

import (
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// wantedTeam checks the team that someone signs up for. A member speaks for their team, so
// a stranger may join only one that is still forming; substitutes and reserves are for staff to add.
func wantedTeam(e *txn.Edit, typed string) (string, error) {
	var fields validate.Fields
	name := teamName(&fields, "team", typed)
	if name == "" || fields.Err() != nil {
		return "", fields.Err()
	}
	teams, err := entrants.OpenTeams(e)
	if err != nil {
		return "", blame("team", err)
	}
	if team := teams.Find(name); team != nil && !team.Forming {
		return "", fault.Invalid("team", "That team is full. Give another name, or ask the store's staff.")
	}
	return name, nil
}

// joinWanted puts someone who has just been entered in the team that they asked for. If that filled up
// while they waited for approval, they are left with no team, for staff to place.
func joinWanted(e *txn.Edit, signUp *model.SignUp, playerID string) error {
	name, err := wantedTeam(e, signUp.Team)
	if fault.Is(err, "invalid") {
		e.Say("The team that they asked for has no room, so they will be in none.")
		return nil
	}
	if err != nil || name == "" {
		return err
	}
	player, err := query.FindPlayer(e.Tx, playerID)
	if err != nil {
		return err
	}
	return joinTeams(e, []*model.Player{player}, []string{name}, func(int) string { return "team" })
}

// formingTeams names the teams that a sign-up can join, where the link's holder could see them anyway, as in refuseTaken.
func formingTeams(s *txn.Scope, link model.SignUpLink) (names []string, err error) {
	if !s.League.Settings.Teams.On() || link.Approval && s.League.Visibility != league.Public {
		return nil, nil
	}
	teams, err := query.AllTeams(s)
	for _, team := range teams {
		if team.Forming && !team.Dropped {
			names = append(names, team.Name)
		}
	}
	return names, err
}
