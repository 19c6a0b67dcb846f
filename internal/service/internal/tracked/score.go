package tracked

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/rules/battle"
)

// logsAtOnce bounds the memory that reading a whole league's logs takes.
const logsAtOnce = 50

// ScoredOtherwise returns the ids of the league's matches whose tracked game is reported with another kind of score.
func ScoredOtherwise(s *txn.Scope, scoring battle.Score) (matchIDs []string, _ error) {
	var final, backed []string
	if err := model.WithFriendlies(s.InLeague()).Model(&model.Match{}).Where("final_report_id <> ''").Pluck("final_report_id", &final).Error; err != nil {
		return nil, fmt.Errorf("list the final reports: %w", err)
	}
	if err := s.InLeague().Model(&model.Seat{}).Where("backed_report_id <> '' AND outcome = ''").Pluck("backed_report_id", &backed).Error; err != nil {
		return nil, fmt.Errorf("list the waiting reports: %w", err)
	}
	for ids := range slices.Chunk(slices.Concat(final, backed), logsAtOnce) {
		reports, err := find(s, ids)
		if err != nil {
			return nil, err
		}
		for i := range reports {
			if r := &reports[i]; !r.scoredAs(scoring) && !slices.Contains(matchIDs, r.MatchID) {
				matchIDs = append(matchIDs, r.MatchID)
			}
		}
	}
	return matchIDs, nil
}

func (r *Report) scoredAs(scoring battle.Score) bool {
	mission := play.MissionPoints(&r.Game)
	for _, seat := range r.Result {
		destroyed := 0
		for _, other := range r.Result {
			if other.Player != seat.Player && other.Lost != nil {
				destroyed += *other.Lost
			}
		}
		if seat.Score != play.Score(scoring, mission[seat.Player], destroyed) {
			return false
		}
	}
	return true
}
