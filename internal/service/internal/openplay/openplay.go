// Package openplay keeps a game that one player starts from binding the other, who is
// only challenged. Until they agree to it, it shows no list of theirs and costs them no game.
package openplay

import (
	"fmt"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Games is how much of a round's cap one player has taken up.
type Games struct {
	// Used counts against the cap. Waiting is the unreported games that they have yet to agree to.
	Used, Waiting int
}

// seat is a player's place in a match. A challenged one has the report that counts, or else their opponent's.
type seat struct {
	PlayerID   string
	Challenged bool
	Status     matches.Status
	Kind       view.ReportKind
	Result     matches.Result `gorm:"serializer:json"`
}

// counts reports whether the game uses up one of the player's. Without their word it
// does so only if they stand to gain by it, or staff have named its winner.
func (s seat) counts() bool {
	if !s.Challenged {
		return true
	}
	for _, said := range s.Result {
		if said.Outcome != matches.Loss && s.Status != matches.Disputed && (said.Player == s.PlayerID || s.Kind != view.PlayerReport) {
			return true
		}
	}
	return false
}

// Count returns each player's games in a round, leaving out the match named, if any.
func Count(s *txn.Scope, round int, exceptMatchID string) (map[string]Games, error) {
	var seats []seat
	err := s.Table("seats").Select("seats.player_id, seats.challenged, matches.status, reports.kind, reports.result").
		Joins("JOIN matches ON matches.id = seats.match_id").
		Joins(`LEFT JOIN reports ON seats.challenged AND reports.id = COALESCE(NULLIF(matches.final_report_id, ''),
			(SELECT MAX(other.backed_report_id) FROM seats other WHERE other.match_id = seats.match_id))`).
		Where("matches.league_id = ? AND matches.round = ? AND matches.id <> ? AND NOT matches.void", s.League.ID, round, exceptMatchID).
		Where(model.NotFriendly).Find(&seats).Error
	if err != nil {
		return nil, fmt.Errorf("count the round's games: %w", err)
	}
	all := map[string]Games{}
	for _, seat := range seats {
		games := all[seat.PlayerID]
		switch {
		case seat.counts():
			games.Used++
		case seat.Status == matches.Open:
			games.Waiting++
		}
		all[seat.PlayerID] = games
	}
	return all, nil
}

// RequireRoom refuses to let a match count for a challenged player whose other games fill the cap.
func RequireRoom(s *txn.Scope, round int, matchID, playerID string) error {
	games, err := Count(s, round, matchID)
	if err == nil && games[playerID].Used >= s.League.Settings.WeeklyCap {
		return fault.Conflict("weekly_cap_reached", "The player who was challenged to this game has since reached the round's cap. Call it off, or ask staff.")
	}
	return err
}

// Challenge marks a player's seat in a game that their opponent has just started.
func Challenge(e *txn.Edit, matchID, playerID string) error { return mark(e, matchID, playerID, true) }

// Agree has a player take up the challenge of a match.
func Agree(e *txn.Edit, round int, matchID, playerID string) error {
	if err := RequireRoom(e.Scope, round, matchID, playerID); err != nil {
		return err
	}
	return mark(e, matchID, playerID, false)
}

func mark(e *txn.Edit, matchID, playerID string, challenged bool) error {
	if err := e.Model(&model.Seat{}).Where("match_id = ? AND player_id = ?", matchID, playerID).Update("challenged", challenged).Error; err != nil {
		return fmt.Errorf("store the challenge: %w", err)
	}
	return nil
}
