// Package tracked recognises the reports that were sent from the tracker, and scores their games.
package tracked

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// Report is a report of a tracked game, with its log decoded.
type Report struct {
	model.Report
	Game battle.Log
}

// Standing returns those of a match's standing reports that are of its tracked game, oldest first.
func Standing(s *txn.Scope, match *matches.Match) ([]Report, error) {
	var ids []string
	for _, report := range match.Standing() {
		if report.Logged {
			ids = append(ids, report.ID)
		}
	}
	if len(ids) == 0 {
		return nil, nil
	}
	found, err := find(s, ids)
	// A dispute or an attached game is its author's own account, whatever log comes with it.
	return slices.DeleteFunc(found, func(r Report) bool { return r.Reason != "" || r.Attached }), err
}

// find returns the reports of tracked games among those with the ids, oldest first.
// They are known by their logs: the tracker records the limit of each distance, and measures none.
func find(s *txn.Scope, ids []string) (found []Report, _ error) {
	var rows []model.Report
	if err := s.Omit("story", "verification").Where("id IN ? AND log <> ''", ids).Order("seq").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("load the reports: %w", err)
	}
	for _, row := range rows {
		report := Report{Report: row}
		if err := json.Unmarshal([]byte(row.Log), &report.Game); err != nil {
			return nil, fmt.Errorf("read the log of report %s: %w", row.ID, err)
		}
		if report.Game.Distances == battle.Limits {
			found = append(found, report)
		}
	}
	return found, nil
}
