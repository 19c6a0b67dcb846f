package bracket

import (
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
)

// LetStand keeps a match that is in question as it was played.
func LetStand(e *txn.Edit, match *model.Match) error {
	if err := e.Model(match).Update("stands", true).Error; err != nil {
		return err
	}
	if err := mend(e, ""); err != nil {
		return err
	}
	return schedule.Wake(e)
}

// Replay opens a match that is in question again, with the right players. The
// later games that followed from its result are opened too.
func (t *Tree) Replay(e *txn.Edit, match *model.Match) (err error) {
	defer fault.Step(&err, "replay the game")
	at := -1
	for _, round := range t.Rounds {
		at >>= 1
		for i, game := range round.Games {
			paired := t.Match(round.Number, game)
			if paired == nil || (paired.ID != match.ID && i != at) {
				continue
			}
			at = i
			if err := reopen(e, paired); err != nil {
				return err
			}
		}
	}
	return mend(e, "")
}

// reopen takes away a match's result. Its reports can still be read, but no longer count.
func reopen(e *txn.Edit, match *model.Match) error {
	var reports int64
	if err := e.Model(&model.Report{}).Where("match_id = ?", match.ID).Count(&reports).Error; err != nil {
		return err
	}
	fresh := model.Match{ID: match.ID, Status: matches.Open, VoidReports: int(reports)}
	err := e.Model(&fresh).Select("status", "contested", "final_report_id", "verdict", "forfeit", "void", "stands", "void_reports").Updates(&fresh).Error
	if err != nil {
		return err
	}
	return e.Model(&model.Seat{}).Where("match_id = ?", match.ID).
		Select("backed_report_id", "accepted", "outcome", "score", "lost", "points", "painted", "conceded", "faction", "side").Updates(&model.Seat{}).Error
}
