package queue

import (
	"slices"

	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// addClaims puts beside each match the reports that its players stand behind.
func (r reach) addClaims(items []view.QueueItem) error {
	byMatch, matchIDs := make(map[string]*view.QueueItem, len(items)), make([]string, len(items))
	for i := range items {
		byMatch[items[i].ID], matchIDs[i] = &items[i], items[i].ID
	}
	var reports []model.Report
	backed := r.Model(&model.Seat{}).Select("backed_report_id").Where("match_id IN ?", matchIDs)
	if err := r.Omit("story", "log").Where("id IN (?)", backed).Order("seq").Find(&reports).Error; err != nil {
		return err
	}
	// In their own match staff are players, and cannot settle it by confirming.
	var own []string
	err := r.Model(&model.Seat{}).Joins("JOIN players ON seats.player_id IN (players.id, players.team_id)").
		Where("seats.match_id IN ? AND players.person_id IN (?)", matchIDs, access.People(r.Tx, r.actor).Select("id")).
		Pluck("seats.match_id", &own).Error
	if err != nil {
		return err
	}
	for i, report := range reports {
		item := byMatch[report.MatchID]
		naming := query.Naming(item.Match.Seats)
		item.Claims = append(item.Claims, view.Claim{
			Report: report.ID, AuthorName: naming.Replace(model.ID(report.PlayerID)), Seats: report.Result, Reason: report.Reason,
			Figures:     naming.Replace(query.FiguresInWords(r.league(item.League).Settings.Scoring, report.Result)),
			Finding:     naming.Replace(firstError(report.Verification)),
			Confirmable: item.Kind != view.QueueHeld && report.Verdict != battle.Contradicted && !slices.Contains(own, report.MatchID),
		})
		if item.Kind != view.QueueOverdue {
			item.Since = &reports[i].CreatedAt
		}
	}
	return nil
}

func firstError(verification *battle.Verification) string {
	if verification == nil {
		return ""
	}
	for _, finding := range verification.Findings {
		if finding.Severity == battle.SeverityError {
			return finding.Message
		}
	}
	return ""
}
