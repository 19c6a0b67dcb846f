package query

import (
	"fmt"
	"strings"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
)

// mostNamed is how many games a refusal lists.
const mostNamed = 5

// Played names those of some games that have been reported or begun, for the refusal
// of a change that would lose them. It returns "" if there are none.
func Played(s *txn.Scope, games *gorm.DB) (_ string, err error) {
	defer fault.Step(&err, "find the games that have been played")
	var rows []model.Match
	err = games.Where("(status <> ? OR "+model.IsBegun+")", matches.Open).Order("round, table_number").Find(&rows).Error
	if err != nil {
		return "", err
	}
	shown, err := Matches(s.Tx, rows[:min(len(rows), mostNamed)])
	var named []string
	for _, game := range shown {
		names := make([]string, len(game.Seats))
		for i, seat := range game.Seats {
			names[i] = seat.Name
		}
		named = append(named, fmt.Sprintf("%s (%s)", strings.Join(names, " v "), strings.ToLower(game.Place())))
	}
	if more := len(rows) - len(shown); more > 0 {
		named = append(named, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(named, "; "), err
}
