package query

import (
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/matches"
)

// WonOnLowerScore returns the ids of the leagues' reported matches whose winner
// scored less than another player. Like contested ones, they never confirm themselves.
func WonOnLowerScore(tx *database.Tx, leagueIDs ...string) (matchIDs []string, err error) {
	defer fault.Step(&err, "find the results whose winner scored less")
	reported := tx.Model(&model.Match{}).Select("id").Where("league_id IN ? AND status = ?", leagueIDs, matches.Reported)
	var reports []model.Report
	err = tx.Select("match_id", "result").Where("id IN (?)", tx.Model(&model.Seat{}).Select("backed_report_id").Where("match_id IN (?)", reported)).
		Find(&reports).Error
	for _, report := range reports {
		if report.Result.WonOnLowerScore() {
			matchIDs = append(matchIDs, report.MatchID)
		}
	}
	return matchIDs, err
}
