package query

import (
	"fmt"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
)

// mostNamed is how many games a refusal lists.
const mostNamed = 5

// Played names the games from a round on that have been reported or are being tracked, for the refusal
// of a change that would lose them. It returns "" if there are none.
func Played(s *txn.Scope, fromRound int) (_ string, err error) {
	defer fault.Step(&err, "find the games that have been played")
	tracked := s.InLeague().Model(&model.TrackedGame{}).Select("match_id")
	var rows []model.Match
	err = s.InLeague().Where("round >= ? AND (status <> ? OR id IN (?))", fromRound, matches.Open, tracked).Order("round, table_number").Find(&rows).Error
	if err != nil {
		return "", err
	}
	games, err := Matches(s.Tx, rows[:min(len(rows), mostNamed)])
	var named []string
	for _, game := range games {
		names := make([]string, len(game.Seats))
		for i, seat := range game.Seats {
			names[i] = seat.Name
		}
		named = append(named, fmt.Sprintf("%s (round %d, table %d)", strings.Join(names, " v "), game.Round, game.Table))
	}
	if more := len(rows) - len(games); more > 0 {
		named = append(named, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(named, "; "), err
}
