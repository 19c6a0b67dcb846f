package entrants

import (
	"cmp"
	"errors"
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// Any use case may drop, remove or bring back a member.
func init() {
	txn.Always(func(e *txn.Edit) error {
		if !e.League.Settings.Teams.On() {
			return nil
		}
		return Tidy(e.Tx, e.League.ID)
	})
}

// Tidy brings a locked league's teams into line with their members. Each has one captain and its
// present name, and one that everybody has left is dropped, or removed if it was never paired.
func Tidy(tx *database.Tx, leagueID string) (err error) {
	defer fault.Step(&err, "tidy the teams")
	var players []model.Player
	if err := tx.Where("league_id = ? AND (is_team OR team_id IS NOT NULL)", leagueID).Order("seq").Find(&players).Error; err != nil {
		return err
	}
	members := map[string][]*model.Player{}
	for i := range players {
		members[model.ID(players[i].TeamID)] = append(members[model.ID(players[i].TeamID)], &players[i])
	}
	for _, team := range members[""] {
		if err := tidyTeam(tx, team, members[team.ID]); err != nil {
			return err
		}
	}
	return namesake.Number(tx, leagueID)
}

func tidyTeam(tx *database.Tx, team *model.Player, members []*model.Player) error {
	present := slices.DeleteFunc(slices.Clone(members), func(p *model.Player) bool { return p.Dropped })
	var captain *model.Player
	if len(present) > 0 {
		captain = present[max(0, slices.IndexFunc(present, func(p *model.Player) bool { return p.Captain }))]
	} else if gone, err := abandon(tx, team); gone || err != nil {
		return err
	}
	for _, member := range members {
		before := *member
		if member.Captain = member == captain; !member.Dropped {
			member.LeftRound = 0
		} else if member.LeftRound == 0 {
			if err := retire(tx, member, captain != nil); err != nil {
				return err
			}
		}
		if *member == before {
			continue
		}
		if err := saveMembership(tx, member); err != nil {
			return err
		}
	}
	return nil
}

// abandon deals with a team that has nobody left, and reports whether it is gone.
func abandon(tx *database.Tx, team *model.Player) (gone bool, err error) {
	var kept bool
	for _, table := range []string{"seats", "byes", "decisions"} {
		found, err := model.Exists(tx.Table(table).Where("player_id IN (SELECT id FROM players WHERE id = ? OR team_id = ?)", team.ID, team.ID))
		if kept = kept || found; err != nil {
			return false, err
		}
	}
	if !kept {
		return true, RemoveTeam(tx, team)
	}
	return false, tx.Model(team).Where("NOT dropped").Update("dropped", true).Error
}

// RemoveTeam deletes a team that was never paired. Its members stay in the league, with no team.
func RemoveTeam(tx *database.Tx, team *model.Player) error {
	return errors.Join(
		tx.Model(&model.Player{}).Where("team_id = ?", team.ID).Updates(map[string]any{"team_id": nil, "captain": false, "left_round": 0}).Error,
		// History would otherwise keep a name that no erasure could find.
		tx.Model(&model.AuditEntry{}).Where("league_id = ? AND (subject_id = ? OR detail = ?)", team.LeagueID, team.ID, team.ID).Update("detail", "").Error,
		tx.Delete(team).Error,
		tx.Delete(&model.Person{ID: team.PersonID}).Error,
	)
}

// retire ends a member's time with their team, and stores nothing. One who never played for it is
// no member at all, unless mayGo is false: a team that has been paired keeps somebody on its list.
func retire(tx *database.Tx, member *model.Player, mayGo bool) error {
	left, err := firstUnplayed(tx, *member.TeamID, member.ID)
	if member.Captain, member.LeftRound = false, max(left, member.JoinedRound); err != nil || left > member.JoinedRound || !mayGo {
		return err
	}
	// A friendly, or a game played early, is no round of theirs, but they have played it for the team.
	played, err := model.Exists(tx.Table("seats").Joins("JOIN matches ON matches.id = seats.match_id").
		Where("seats.player_id = ? OR seats.player_id = ? AND matches.status <> 'open' AND matches.round >= ?", member.ID, *member.TeamID, member.JoinedRound))
	if !played {
		member.TeamID, member.LeftRound = nil, 0
	}
	return err
}

func saveMembership(tx *database.Tx, member *model.Player) error {
	return tx.Model(member).Select("team_id", "captain", "left_round", "dropped").Updates(member).Error
}

// firstUnplayed returns the round after the last in which a team has a result or a bye, or one of the members given has a game of their own.
// A friendly, or a game played early, uses up no round.
func firstUnplayed(tx *database.Tx, teamID string, memberIDs ...string) (round int, err error) {
	err = tx.Raw(`SELECT COALESCE(MAX(round), 0) + 1 FROM (
		SELECT matches.round FROM seats JOIN matches ON matches.id = seats.match_id
		WHERE (seats.player_id = ? AND matches.status <> 'open' OR seats.player_id IN ?) AND `+model.NotFriendly+`
		AND matches.round <= (SELECT current_round FROM leagues WHERE id = matches.league_id)
		UNION ALL SELECT round FROM byes WHERE player_id = ?) AS played`, teamID, memberIDs, teamID).Scan(&round).Error
	return round, err
}

// Refit brings the teams of a league that has not begun under its new rules, which were those given.
func Refit(e *txn.Edit, before league.TeamRules) (err error) {
	defer fault.Step(&err, "fit the teams to the new rules")
	rules := e.League.Settings.Teams
	if rules.Play == before.Play && rules.Fielded() == before.Fielded() {
		return nil
	}
	if e.League.CurrentRound > 0 {
		return fault.Conflict("league_started", "Round 1 has been paired, so how teams play and their size can no longer change. Taking it back frees them.")
	}
	if seated, err := model.Exists(e.InLeague().Model(&model.Seat{})); seated || err != nil {
		return cmp.Or(err, error(fault.Conflict("league_started", "The league has friendlies, so how teams play and their size can no longer change. Remove those first.")))
	}
	teams, err := query.AllTeams(e.Scope)
	if err != nil {
		return err
	}
	for _, team := range teams {
		if !rules.On() {
			return fault.Conflict("has_teams", "The league has teams, such as %s. Break them up first; their members stay in it.", team.Name)
		}
		if count := len(team.Present()); count > rules.MostMembers() {
			return fault.Invalid("teams.size", "%s has %d members, and a team could then have at most %d.", team.Name, count, rules.MostMembers())
		}
	}
	return nil
}
