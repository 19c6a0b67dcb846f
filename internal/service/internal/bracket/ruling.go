package bracket

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/matches/pairing"
)

// LetStand keeps a match that is in question as it was played.
func LetStand(e *txn.Edit, match *model.Match) error {
	if err := e.Model(match).Update("stands", true).Error; err != nil {
		return err
	}
	if err := mend(e, nil); err != nil {
		return err
	}
	return schedule.Wake(e)
}

// Replay opens a match that is in question again, with the right players. The
// later games that followed from its result are opened too.
func (t *Tree) Replay(e *txn.Edit, match *model.Match) (err error) {
	defer fault.Step(&err, "replay the game")
	affected := map[position]bool{}
	if source, crossed := t.crossings[match.ID]; crossed {
		affected[source] = true
	}
	follows := func(feed pairing.Feed) bool { return affected[position{feed.Round, feed.Game}] }
	for level, round := range t.Rounds {
		for index, game := range round.Games {
			paired := t.Match(round.Number, game)
			if !slices.ContainsFunc(game.From, follows) && (paired == nil || paired.ID != match.ID) {
				continue
			}
			if affected[position{level, index}] = true; paired == nil {
				continue
			}
			if err := reopen(e, paired); err != nil {
				return err
			}
		}
	}
	return mend(e, nil)
}

// reopen takes away a match's result. Its reports can still be read, but no longer count.
func reopen(e *txn.Edit, match *model.Match) error {
	if err := model.ClearBoards(e.DB, match.ID); err != nil {
		return err
	}
	var reports int64
	if err := e.Model(&model.Report{}).Where("match_id = ?", match.ID).Count(&reports).Error; err != nil {
		return err
	}
	fresh := model.Match{ID: match.ID, Status: matches.Open, VoidReports: int(reports)}
	err := e.Model(&fresh).Select("status", "contested", "final_report_id", "verdict", "forfeit", "void", "stands", "void_reports").Updates(&fresh).Error
	if err != nil {
		return err
	}
	if err := e.Model(&model.Seat{}).Where("match_id = ? AND NOT faction_chosen", match.ID).Update("faction", nil).Error; err != nil {
		return err
	}
	return e.Model(&model.Seat{}).Where("match_id = ?", match.ID).
		Select("backed_report_id", "accepted", "outcome", "score", "figures", "lost", "points", "painted", "conceded", "side").Updates(&model.Seat{}).Error
}
