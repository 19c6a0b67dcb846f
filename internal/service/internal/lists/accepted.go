package lists

import (
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// Accepted reports whether staff's acceptance of a list holds in a round. It does
// not in one whose limit the list exceeds by more than they accepted.
func Accepted(list *model.ArmyList, settings league.Settings, round int) bool {
	return list.Approved && excess(list.Points, settings, round) <= excess(list.Points, settings, list.Round)
}

// excess is by how many points a list is over a round's limit.
func excess(points int, settings league.Settings, round int) int {
	if limit := settings.Week(round).ArmyPoints; limit > 0 {
		return max(points-limit, 0)
	}
	return 0
}

// Reconsider takes back the acceptance of lists that a change of settings has put further over their round's limit.
func Reconsider(e *txn.Edit, before league.Settings) error {
	for round := 1; round <= league.MaxRounds; round++ {
		was, limit := before.Week(round).ArmyPoints, e.League.Settings.Week(round).ArmyPoints
		if limit == 0 || was != 0 && was <= limit {
			continue
		}
		err := e.InLeague().Model(&model.ArmyList{}).Where("round = ? AND approved AND points > ?", round, limit).Update("approved", false).Error
		if err != nil {
			return err
		}
	}
	return nil
}
