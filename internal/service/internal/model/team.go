package model

import (
	"gorm.io/gorm"

	"github.com/muster/muster/league"
)

// Conditions that tell teams from their members, and matches between squads from their boards.
const (
	// IsEntrant holds of the players who are paired and ranked.
	IsEntrant = "players.team_id IS NULL"
	// IsPaired holds of the matches between entrants.
	IsPaired = "matches.parent_id IS NULL"
	// IsGame holds of the matches that people play and report.
	IsGame = "matches.boards = 0 AND NOT matches.set_aside"
	// OutsideVoid holds of every match but the boards of a void one, which count for nothing.
	OutsideVoid = "NOT EXISTS (SELECT 1 FROM matches whole WHERE whole.id = matches.parent_id AND whole.void)"
	// StandsAlone holds of every match but one between squads that only waits for its boards.
	StandsAlone = "(matches.boards = 0 OR NOT EXISTS (SELECT 1 FROM matches part WHERE part.parent_id = matches.id AND part.status <> 'final'))"
)

// Team returns the id of the team that the player is in now, or "".
func (p *Player) Team() string {
	if p.Dropped {
		return ""
	}
	return ID(p.TeamID)
}

// In reports whether a member was one of their team in a round.
func (p *Player) In(round int) bool {
	return p.JoinedRound <= round && (p.LeftRound == 0 || round < p.LeftRound)
}

// SeatsOf selects the seats of some players, given as ids or as a query, with those that their teams had while they were
// members. A row has match_id, outcome, the player's own id as player_id, and boards, which is 0 unless the seat is a squad's.
func SeatsOf[IDs []string | *gorm.DB](tx *gorm.DB, players IDs) *gorm.DB {
	return tx.Table("(?) AS own", tx.Raw(`SELECT match_id, outcome, player_id, 0 AS boards FROM seats WHERE player_id IN (?)
		UNION ALL SELECT seats.match_id, seats.outcome, members.id, matches.boards FROM players members
		JOIN seats ON seats.player_id = members.team_id JOIN matches ON matches.id = seats.match_id
		WHERE members.id IN (?) AND matches.round >= members.joined_round AND (members.left_round = 0 OR matches.round < members.left_round)`,
		players, players))
}

// ClearBoards frees a match between squads to be matched up afresh. Its boards that have been reported stay readable, and count for nothing.
func ClearBoards(tx *gorm.DB, matchID string) error {
	if err := RemoveOpenBoards(tx, matchID); err != nil {
		return err
	}
	if err := tx.Model(&Match{}).Where("parent_id = ?", matchID).Update("set_aside", true).Error; err != nil {
		return err
	}
	return tx.Model(&Seat{}).Where("match_id = ? AND short > 0", matchID).Update("short", 0).Error
}

// RemoveOpenBoards deletes those boards of a match between squads that have no result.
func RemoveOpenBoards(tx *gorm.DB, matchID string) error {
	var open []string
	if err := tx.Model(&Match{}).Where("parent_id = ? AND status = 'open'", matchID).Pluck("id", &open).Error; err != nil || len(open) == 0 {
		return err
	}
	return RemoveMatches(tx, open...)
}

// Seated is the condition for the players who sit in the games of a league with those rules.
func Seated(rules league.TeamRules) string {
	switch {
	case rules.ShareSeat():
		return "players.is_team"
	case rules.On():
		return "players.team_id IS NOT NULL"
	}
	return "TRUE"
}
