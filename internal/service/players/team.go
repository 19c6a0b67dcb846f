package players

import (
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// TeamInput forms a team.
type TeamInput struct {
	Name    string        `json:"name,omitempty" doc:"Without one, the team is called after its members."`
	Members []MemberInput `json:"members"`
}

// MemberInput names a member: a player of the league, or someone who is entered with this.
type MemberInput struct {
	Player  string `json:"player,omitempty" doc:"A player of the league who is in no team."`
	Name    string `json:"name,omitempty" doc:"A newcomer."`
	Person  string `json:"person,omitempty" doc:"Someone from an earlier league of the store."`
	Faction string `json:"faction,omitempty" doc:"With name or person."`
}

// SubstituteInput adds a member to a team.
type SubstituteInput struct {
	MemberInput
	Replaces string `json:"replaces,omitempty" doc:"The id of a member who leaves the team. They keep the games that they have played."`
}

// TeamUpdate names what to change about a team.
type TeamUpdate struct {
	Name    *string `json:"name,omitempty" doc:"If empty, the team is called after its members."`
	Side    *string `json:"side,omitempty" doc:"At first it is that of its first member who has one."`
	Captain *string `json:"captain,omitempty" doc:"A member's id."`
}

// Teams returns a league's teams in the order in which they were formed.
func (s *Service) Teams(ctx context.Context, actor auth.Actor, leagueID string, page view.PageRequest) (view.Page[view.Team], error) {
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (shown view.Page[view.Team], err error) {
		rows, err := query.PageRows[model.Player](query.Players(scope.Tx).Where("league_id = ? AND players.is_team", leagueID), query.OldestFirst("players"), page)
		if err != nil {
			return shown, err
		}
		shown.NextCursor = rows.NextCursor
		shown.Items, err = query.TeamsIn(scope, rows.Items...)
		return shown, err
	})
}

// Team returns one team to anyone who may read its league.
func (s *Service) Team(ctx context.Context, actor auth.Actor, teamID string) (view.Team, error) {
	leagueID, err := txn.LeagueOf[model.Player](ctx, s.db, "team", teamID)
	if err != nil {
		return view.Team{}, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Team, error) { return query.FindTeam(scope, teamID) })
}

// FormTeam lets staff enter a team. It is paired from the first round in which it is full.
func (s *Service) FormTeam(ctx context.Context, actor auth.Actor, leagueID string, in TeamInput) (view.Team, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (none view.Team, err error) {
		teams, err := entrants.OpenTeams(e)
		if err != nil {
			return none, err
		}
		var fields validate.Fields
		name := teamName(&fields, "name", in.Name)
		if most := e.League.Settings.Teams.MostMembers(); len(in.Members) == 0 || len(in.Members) > most {
			fields.Fail("members", "Choose 1 to %d members, not %d.", most, len(in.Members))
		}
		if err := fields.Err(); err != nil {
			return none, err
		}
		team, err := teams.Make(name)
		if err != nil {
			return none, err
		}
		for i, member := range in.Members {
			if member.Player != "" && slices.ContainsFunc(in.Members[:i], func(m MemberInput) bool { return m.Player == member.Player }) {
				return none, fault.Invalid(fmt.Sprintf("members[%d].player", i), "This player is listed twice.")
			}
			if err := addMember(teams, team, member, fmt.Sprintf("members[%d].", i)); err != nil {
				return none, err
			}
		}
		return formed(teams, team.ID)
	})
}

// AddMember lets staff add someone to a team, in the place of another member if one is named.
func (s *Service) AddMember(ctx context.Context, actor auth.Actor, teamID string, in SubstituteInput) (view.Team, error) {
	return s.changeTeam(ctx, actor, teamID, func(teams *entrants.Teams, team *view.Team) error {
		if in.Replaces != "" {
			if err := teams.Leave(team, in.Replaces); fault.Is(err, "not_found") {
				return fault.Invalid("replaces", "%s has no such member.", team.Name)
			} else if err != nil {
				return err
			}
		}
		return addMember(teams, team, in.MemberInput, "")
	})
}

// RemoveMember lets staff take someone out of a team, of which they must not be the last.
func (s *Service) RemoveMember(ctx context.Context, actor auth.Actor, teamID, playerID string) (view.Team, error) {
	return s.changeTeam(ctx, actor, teamID, func(teams *entrants.Teams, team *view.Team) error {
		if present := team.Present(); len(present) == 1 && present[0].ID == playerID {
			return fault.Conflict("last_member", "%s is the last of %s. Break up the team, or drop it, instead.", present[0].Name, team.Name)
		}
		return teams.Leave(team, playerID)
	})
}

// UpdateTeam lets staff rename a team, or choose its side or its captain.
func (s *Service) UpdateTeam(ctx context.Context, actor auth.Actor, teamID string, in TeamUpdate) (view.Team, error) {
	return s.changeTeam(ctx, actor, teamID, func(teams *entrants.Teams, team *view.Team) error {
		if in.Name != nil {
			if err := renameTeam(teams, team, *in.Name); err != nil {
				return err
			}
		}
		if _, err := update(teams.Edit, team.ID, PlayerUpdate{Side: in.Side}); err != nil {
			return err
		}
		if in.Captain == nil {
			return nil
		}
		at := slices.IndexFunc(team.Members, func(p view.Player) bool { return p.ID == *in.Captain && !p.Dropped })
		if at < 0 {
			return fault.Invalid("captain", "Choose a member of %s.", team.Name)
		}
		if team.Members[at].Captain {
			return nil
		}
		teams.Audit(audit.TeamCaptainChosen, *in.Captain, team.ID)
		return teams.Exec("UPDATE players SET captain = (id = ?) WHERE team_id = ?", *in.Captain, team.ID).Error
	})
}

func (s *Service) changeTeam(ctx context.Context, actor auth.Actor, teamID string, change func(*entrants.Teams, *view.Team) error) (view.Team, error) {
	return entrants.Change(ctx, s.db, actor, teamID, func(e *txn.Edit, row *model.Player) (none view.Team, err error) {
		if !row.IsTeam {
			return none, fault.NotFound("team")
		}
		teams, err := entrants.OpenTeams(e)
		if err != nil {
			return none, err
		}
		if err := change(teams, teams.Find(teamID)); err != nil {
			return none, err
		}
		return formed(teams, teamID)
	})
}

func formed(teams *entrants.Teams, teamID string) (view.Team, error) {
	if err := teams.Done(); err != nil {
		return view.Team{}, err
	}
	return query.FindTeam(teams.Scope, teamID)
}

// teamName checks a name that may be empty.
func teamName(fields *validate.Fields, field, name string) string {
	if name = fields.Line(field, name, validate.MaxName); name == "" {
		return ""
	}
	return fields.PersonName(field, name)
}

func renameTeam(teams *entrants.Teams, team *view.Team, name string) error {
	var fields validate.Fields
	if name = teamName(&fields, "name", name); fields.Err() != nil {
		return fields.Err()
	}
	row, err := query.FindPlayer(teams.Tx, team.ID)
	if err != nil || name == row.StoredName || name == "" && !row.OwnName {
		return err
	}
	if err := teams.RequireFreeName(name, team.ID); err != nil {
		return err
	}
	teams.Audit(audit.TeamRenamed, team.ID, "")
	if err := teams.Model(row).Update("own_name", name != "").Error; err != nil {
		return err
	}
	return teams.Model(&model.Person{ID: row.PersonID}).Update("name", name).Error
}

// addMember enters the member first, unless they are in the league. Place begins the names of their fields.
func addMember(teams *entrants.Teams, team *view.Team, in MemberInput, place string) error {
	if in.Player != "" && (in.Name != "" || in.Person != "") {
		return fault.Invalid(place+"player", "Give a player of the league, or someone to enter, but not both.")
	}
	var known []model.Player
	if ids.Valid(in.Player) || ids.Valid(in.Person) {
		err := query.Players(teams.Tx).Where("league_id = ? AND (players.id = ? OR person_id = ?)", teams.League.ID, in.Player, in.Person).Find(&known).Error
		if err != nil {
			return err
		}
	}
	switch {
	case len(known) > 0:
		return teams.Join(team, &known[0])
	case in.Player != "":
		return fault.Invalid(place+"player", "The league has no player with this id.")
	}
	entered, err := enter(teams.Edit, []PlayerInput{{Name: in.Name, Person: in.Person, Faction: in.Faction}}, func(int) string { return place })
	if err != nil {
		return err
	}
	return teams.Join(team, &entered[0])
}

// joinTeams puts each stored player in the team that is named for them, if one is. A refusal
// blames the field that place gives for the player at an index.
func joinTeams(e *txn.Edit, players []*model.Player, named []string, place func(int) string) error {
	var teams *entrants.Teams
	for i, player := range players {
		var fields validate.Fields
		name := teamName(&fields, place(i), named[i])
		err := fields.Err()
		if err == nil && name != "" && teams == nil {
			teams, err = entrants.OpenTeams(e)
		}
		if err == nil && name != "" {
			err = teams.JoinNamed(name, player)
		}
		if err != nil {
			return blame(place(i), err)
		}
	}
	if teams == nil {
		return nil
	}
	return teams.Done()
}

// blame makes a refusal of a team the fault of the field that named it.
func blame(field string, err error) error {
	for _, code := range []string{"no_teams", "team_full", "in_two_teams", "player_dropped", "not_found"} {
		if fault.Is(err, code) {
			return fault.Invalid(field, "%s", fault.From(err).Message)
		}
	}
	return err
}
