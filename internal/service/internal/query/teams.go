package query

import (
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Teams returns the views of teams that [Players] selected, in the same order. Fielded says how many make a full team in a league.
func Teams(tx *database.Tx, teams []model.Player, fielded func(leagueID string) int) (_ []view.Team, err error) {
	defer fault.Step(&err, "load the teams' members")
	shown, at := make([]view.Team, len(teams)), make(map[string]int, len(teams))
	teamIDs := make([]string, len(teams))
	for i := range teams {
		shown[i], at[teams[i].ID], teamIDs[i] = view.Team{Player: Player(&teams[i]), Members: []view.Player{}}, i, teams[i].ID
	}
	if len(teams) == 0 {
		return shown, nil
	}
	var members []model.Player
	if err := Players(tx).Where("team_id IN ?", teamIDs).Order("players.seq").Find(&members).Error; err != nil {
		return nil, err
	}
	for i := range members {
		team := &shown[at[*members[i].TeamID]]
		team.Members = append(team.Members, Player(&members[i]))
	}
	var paired []string
	err = tx.Raw("SELECT player_id FROM seats WHERE player_id IN ? UNION SELECT player_id FROM byes WHERE player_id IN ?", teamIDs, teamIDs).Scan(&paired).Error
	for i := range shown {
		shown[i].Forming = len(shown[i].Present()) < fielded(shown[i].League) && !slices.Contains(paired, shown[i].ID)
	}
	return shown, err
}

// TeamsIn is [Teams] for those of one league.
func TeamsIn(s *txn.Scope, teams ...model.Player) ([]view.Team, error) {
	return Teams(s.Tx, teams, func(string) int { return s.League.Settings.Teams.Fielded() })
}

// AllTeams returns a league's teams, oldest first.
func AllTeams(s *txn.Scope) ([]view.Team, error) {
	var rows []model.Player
	if err := Players(s.Tx).Where("league_id = ? AND players.is_team", s.League.ID).Order("players.seq").Find(&rows).Error; err != nil {
		return nil, err
	}
	return TeamsIn(s, rows...)
}

// FindTeam returns one of the league's teams.
func FindTeam(s *txn.Scope, teamID string) (view.Team, error) {
	row, err := model.Take[model.Player](Players(s.Tx).Where("players.id = ? AND league_id = ? AND players.is_team", teamID, s.League.ID), "team")
	if err != nil {
		return view.Team{}, err
	}
	shown, err := TeamsIn(s, *row)
	if err != nil {
		return view.Team{}, err
	}
	return shown[0], nil
}

// gatherMembers moves the members among a file's players, which are in the order of their rows, into their teams.
// Whoever is not yet a full team is marked as a no-show, which markNoShows clears for those who have had a game.
func gatherMembers(file *league.File, rows []model.Player) {
	if !file.Teams.On() {
		return
	}
	members, present := map[string][]league.Member{}, map[string]int{}
	var entrants []league.Player
	for i, row := range rows {
		if row.TeamID == nil {
			entrants = append(entrants, file.Players[i])
			continue
		}
		present[row.Team()]++
		members[*row.TeamID] = append(members[*row.TeamID], league.Member{
			ID: row.ID, Name: row.Name, Faction: row.Faction, Lot: row.Lot, Captain: row.Captain,
			Joined: file.Players[i].Joined, Left: row.LeftRound, Disqualified: row.Disqualified,
		})
	}
	for i := range entrants {
		entrant := &entrants[i]
		entrant.Members, entrant.NoShow = members[entrant.ID], entrant.NoShow || present[entrant.ID] < file.Teams.Fielded()
	}
	file.Players = append(file.Players[:0], entrants...)
}

// gatherBoards moves the boards among a file's games, which are in the order of their rows, into the
// matches between squads. Those get their results from the boards, so the two can never disagree.
func gatherBoards(file *league.File, rows []model.Match) error {
	if file.Teams.Boards() == 0 {
		return nil
	}
	rows = slices.DeleteFunc(rows, func(row model.Match) bool { return bool(row.Friendly) })
	boards := map[string][]league.Game{}
	for i, row := range rows {
		if row.ParentID != nil && !row.SetAside {
			boards[*row.ParentID] = append(boards[*row.ParentID], file.Games[i])
		}
	}
	var paired []league.Game
	for i, row := range rows {
		if row.ParentID == nil {
			file.Games[i].Boards = slices.SortedFunc(slices.Values(boards[row.ID]), func(a, b league.Game) int { return a.Table - b.Table })
			paired = append(paired, file.Games[i])
		}
	}
	file.Games = paired
	return file.AddUp()
}

// MatchedUp has the ids of the league's matches between squads that have boards, and for each whether one has been reported.
func MatchedUp(s *txn.Scope) (map[string]bool, error) {
	if s.League.Settings.Teams.Boards() == 0 {
		return map[string]bool{}, nil
	}
	var boards []model.Match
	err := s.InLeague().Select("parent_id", "status").Where("parent_id IS NOT NULL AND NOT set_aside").Find(&boards).Error
	reported := map[string]bool{}
	for _, board := range boards {
		reported[*board.ParentID] = reported[*board.ParentID] || board.Status != matches.Open
	}
	return reported, err
}

// WithBoards puts each board of a round straight after its match between squads. The rest keep their order.
func WithBoards(round []view.Match) []view.Match {
	boards := map[string][]view.Match{}
	for _, match := range round {
		boards[match.PartOf] = append(boards[match.PartOf], match)
	}
	ordered := make([]view.Match, 0, len(round))
	for _, match := range boards[""] {
		ordered = append(append(ordered, match), boards[match.ID]...)
	}
	return ordered
}
