package tracked

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/rules/battle"
)

// Scoring is what the tracker counts as a score under a league's options.
func Scoring(options battle.Options) battle.Score {
	return cmp.Or(options.Score, battle.ScoreArmyPoints)
}

// Score is that of a side with so many mission points, which has destroyed so many army points.
func Score(scoring battle.Score, mission, destroyed int) int {
	switch scoring {
	case battle.ScoreMissionPoints:
		return max(mission, 0)
	case battle.ScoreBoth:
		return max(mission+destroyed, 0)
	default:
		return destroyed
	}
}

// MissionPoints adds up what each side has scored.
func MissionPoints(log *battle.Log) map[string]int {
	points := map[string]int{}
	for _, side := range log.Sides {
		points[side.ID] = 0
	}
	for i := range log.Events {
		if e := &log.Events[i]; e.Type == battle.EventScore && e.Points != nil && e.Side != "" {
			points[e.Side] += *e.Points
		}
	}
	return points
}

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
	mission := MissionPoints(&r.Game)
	for _, seat := range r.Result {
		destroyed := 0
		for _, other := range r.Result {
			if other.Player != seat.Player && other.Lost != nil {
				destroyed += *other.Lost
			}
		}
		if seat.Score != Score(scoring, mission[seat.Player], destroyed) {
			return false
		}
	}
	return true
}
