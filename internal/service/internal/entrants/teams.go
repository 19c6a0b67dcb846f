package entrants

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// ErrNoTeams refuses a team in a league of individuals.
var ErrNoTeams = fault.Conflict("no_teams", "This league is for individuals. Choose doubles or squads in its settings first.")

// Teams is a league's teams while an edit forms them. It ends with [Teams.Done].
type Teams struct {
	*txn.Edit
	byID, byName map[string]*view.Team
}

// OpenTeams loads the teams of a league, and refuses one that has none by its rules.
func OpenTeams(e *txn.Edit) (*Teams, error) {
	if !e.League.Settings.Teams.On() {
		return nil, ErrNoTeams
	}
	all, err := query.AllTeams(e.Scope)
	t := &Teams{Edit: e, byID: map[string]*view.Team{}, byName: map[string]*view.Team{}}
	for i := range all {
		t.byID[all[i].ID], t.byName[sheet.NameKey(all[i].Name)] = &all[i], &all[i]
	}
	return t, err
}

// Find returns the team with that id or name, or nil.
func (t *Teams) Find(idOrName string) *view.Team {
	if team := t.byID[idOrName]; team != nil {
		return team
	}
	return t.byName[sheet.NameKey(idOrName)]
}

// Make enters a team, which must get a member before the edit ends. With no name it is called after its members.
func (t *Teams) Make(name string) (_ *view.Team, err error) {
	defer fault.Step(&err, "enter the team")
	if err := t.RequireFreeName(name, ""); err != nil {
		return nil, err
	}
	if err := CheckRoom(t.Edit, 1); err != nil {
		return nil, err
	}
	holder := model.Person{ID: ids.New(), StoreID: t.League.StoreID, Name: name, IsTeam: true, CreatedAt: t.Now}
	row := NewPlayer(t.Edit, holder.ID, "")
	row.ID, row.IsTeam, row.OwnName, row.Name = holder.ID, true, name != "", name
	team := &view.Team{Player: query.Player(&row), Forming: true}
	if t.byID[row.ID] = team; name != "" {
		t.byName[sheet.NameKey(name)] = team
	}
	t.Audit(audit.TeamFormed, row.ID, "")
	if err := t.Create(&holder).Error; err != nil {
		return nil, err
	}
	return team, t.Create(&row).Error
}

// RequireFreeName refuses a name that any team has but the one given.
func (t *Teams) RequireFreeName(name, teamID string) error {
	if other := t.byName[sheet.NameKey(name)]; name != "" && other != nil && other.ID != teamID {
		return fault.Conflict("team_name_taken", "The league already has a team called %s.", other.Name)
	}
	return nil
}

// JoinNamed is [Teams.Join] for the team with that id or name. A name that no team has makes one.
func (t *Teams) JoinNamed(idOrName string, player *model.Player) (err error) {
	team := t.Find(idOrName)
	switch {
	case team != nil:
	case ids.Valid(idOrName) && strings.ContainsAny(idOrName, "0123456789"): // A long name in small letters would pass for an id.
		return fault.NotFound("team")
	default:
		if team, err = t.Make(idOrName); err != nil {
			return err
		}
	}
	return t.Join(team, player)
}

// Join makes a stored player a member of a team, from the first round that the team has yet to play.
func (t *Teams) Join(team *view.Team, player *model.Player) (err error) {
	defer fault.Step(&err, "add the member")
	if player.Team() == team.ID {
		return nil
	}
	if err := t.admit(team, player); err != nil {
		return err
	}
	if player.JoinedRound, err = firstUnplayed(t.Tx, team.ID); err != nil {
		return err
	}
	// A member who needs one table needs it as much in a team.
	err = t.Exec(`UPDATE players SET checked_in = checked_in OR ?, side = CASE side WHEN '' THEN ? ELSE side END,
		kept_table = CASE kept_table WHEN 0 THEN ? ELSE kept_table END WHERE id = ?`, player.CheckedIn, player.Side, player.KeptTable, team.ID).Error
	if err != nil {
		return err
	}
	player.TeamID, player.StandIn, player.CheckedIn, player.KeptTable = &team.ID, false, false, 0
	team.Members = append(team.Members, query.Player(player))
	t.Audit(audit.TeamJoined, player.ID, team.ID)
	// Only entrants are paired and ranked, so the player's plans go, and their bonuses pass to the team.
	return errors.Join(
		t.Model(player).Select("team_id", "joined_round", "stand_in", "checked_in", "kept_table").Updates(player).Error,
		t.Where("player_id = ?", player.ID).Delete(&model.Excusal{}).Error,
		t.InLeague().Where("? IN (player_id, other_id)", player.ID).Delete(&model.Avoidance{}).Error,
		t.Model(&model.Adjustment{}).Where("player_id = ?", player.ID).Update("player_id", team.ID).Error,
	)
}

func (t *Teams) admit(team *view.Team, player *model.Player) error {
	switch most := t.League.Settings.Teams.MostMembers(); {
	case player.IsTeam:
		return fault.Conflict("is_team", "%s is a team, and cannot be a member of one.", player.Name)
	case player.Team() != "":
		return fault.Conflict("in_two_teams", "%s is already in %s, and nobody can be in two teams.", player.Name, t.byID[player.Team()].Name)
	case model.ID(player.TeamID) == team.ID:
		return fault.Conflict("player_dropped", "%s has left %s. Put them back in from their attendance.", player.Name, team.Name)
	case player.TeamID != nil:
		return fault.Conflict("in_two_teams", "%s has played for %s, and nobody can be in two teams.", player.Name, t.byID[*player.TeamID].Name)
	case player.Dropped:
		return fault.Conflict("player_dropped", "%s has dropped, and must be reinstated first.", player.Name)
	case len(team.Present()) >= most:
		return fault.Conflict("team_full", "%s has no room for %s: a team here has at most %d members.", nameOr(team), player.Name, most)
	}
	// A league file may have come with games of someone who is in no team.
	for _, table := range []string{"seats", "byes"} {
		if played, err := model.Exists(t.Table(table).Where("player_id = ?", player.ID)); played || err != nil {
			return cmp.Or(err, error(fault.Conflict("player_paired", "%s has been paired by themselves, so they cannot join a team.", player.Name)))
		}
	}
	return query.RequireNoTies(t.Scope, player)
}

func nameOr(team *view.Team) string {
	if team.Name == "" {
		return "The team"
	}
	return team.Name
}

// Leave takes a member out of a team. One who has played for it stays on its list as dropped, and keeps those games.
func (t *Teams) Leave(team *view.Team, playerID string) (err error) {
	defer fault.Step(&err, "take the member out")
	at := slices.IndexFunc(team.Members, func(p view.Player) bool { return p.ID == playerID && !p.Dropped })
	if at < 0 {
		return fault.NotFound("member")
	}
	member, err := model.Find[model.Player](t.DB, "member", playerID)
	if err != nil {
		return err
	}
	team.Members[at].Dropped = true
	t.Audit(audit.TeamLeft, playerID, team.ID)
	if err := retire(t.Tx, member, team.Forming || len(team.Present()) > 0); err != nil {
		return err
	}
	member.Dropped = member.TeamID != nil
	return saveMembership(t.Tx, member)
}

// Done names the teams, and gives each a captain. It tells a preview what becomes of those that are now full for the first time.
func (t *Teams) Done() error {
	if err := Tidy(t.Tx, t.League.ID); err != nil {
		return err
	}
	var filled []model.Player
	for _, id := range slices.Sorted(maps.Keys(t.byID)) {
		if team := t.byID[id]; team.Forming && len(team.Present()) >= t.League.Settings.Teams.Fielded() {
			filled = append(filled, model.Player{ID: id})
		}
	}
	return sayWhatJoiningDoes(t.Edit, filled)
}

// RequireEntrant refuses a member of a team something that holds for whoever is paired.
func RequireEntrant(s *txn.Scope, player *model.Player) error {
	if player.TeamID == nil {
		return nil
	}
	team, err := query.FindPlayer(s.Tx, *player.TeamID)
	if err != nil {
		return err
	}
	return fault.Conflict("team_member", "%s plays for %s, and it is the team that is paired. Do this for the team.", player.Name, team.Name)
}

// RequireRoomToReturn refuses to bring back a member whose place in their team has been filled.
func RequireRoomToReturn(s *txn.Scope, player *model.Player) error {
	if player.TeamID == nil {
		return nil
	}
	team, err := query.FindTeam(s, *player.TeamID)
	if err == nil && len(team.Present()) >= s.League.Settings.Teams.MostMembers() {
		return fault.Conflict("team_full", "%s is full, so take someone out of it before %s comes back.", team.Name, player.Name)
	}
	return err
}

// CopyTeams forms the teams of an earlier league's players again, as far as they fit, among the same people's stored entries.
func CopyTeams(e *txn.Edit, earlier, entered []model.Player) error {
	t, err := OpenTeams(e)
	if err != nil {
		return err
	}
	for _, was := range slices.DeleteFunc(slices.Clone(earlier), func(p model.Player) bool { return !p.IsTeam }) {
		if !was.OwnName {
			was.StoredName = ""
		}
		team, err := t.Make(was.StoredName)
		if err == nil {
			err = t.Model(&model.Player{ID: team.ID}).Update("kept_table", was.KeptTable).Error
		}
		for _, member := range earlier {
			if err == nil && member.Team() == was.ID && len(team.Members) < e.League.Settings.Teams.MostMembers() {
				err = t.Join(team, &entered[slices.IndexFunc(entered, func(p model.Player) bool { return p.PersonID == member.PersonID })])
			}
		}
		if err != nil {
			return err
		}
	}
	return t.Done()
}
