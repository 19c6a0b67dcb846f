package lists

import (
	"slices"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
)

var playerAndRound = []clause.Column{{Name: "player_id"}, {Name: "round"}}

// Store makes a list its player's for the week's round. A later round that was
// played with the list that it replaces keeps that one. The caller audits it.
func (w *Week) Store(e *txn.Edit, list model.ArmyList) (err error) {
	defer fault.Step(&err, "store the army list")
	if old := w.lists[list.PlayerID]; old != nil && w.committed[list.PlayerID] > w.round {
		kept := *old
		kept.ID, kept.Round, kept.Approved = ids.New(), w.round+1, Accepted(old, e.League.Settings, w.round+1)
		if err := e.Clauses(clause.OnConflict{Columns: playerAndRound, DoNothing: true}).Create(&kept).Error; err != nil {
			return err
		}
	}
	list.ID, list.LeagueID, list.Round, list.SavedAt = ids.New(), e.League.ID, w.round, e.Now
	w.lists[list.PlayerID] = &list
	content := clause.AssignmentColumns([]string{"units", "text", "points", "warnings", "approved", "saved_at"})
	return e.Clauses(clause.OnConflict{Columns: playerAndRound, DoUpdates: content}).Create(&list).Error
}

// StoreLock saves how a list departs from the league's deadline. The caller audits it.
func StoreLock(e *txn.Edit, lock model.ArmyLock) error {
	state := clause.AssignmentColumns([]string{"ready", "unlocked"})
	return e.Clauses(clause.OnConflict{Columns: playerAndRound, DoUpdates: state}).Create(&lock).Error
}

// Relock ends any leave that a player had to change the list that they have just reported with.
func Relock(e *txn.Edit, armies []Army, playerID string, round int) error {
	if !slices.ContainsFunc(armies, func(a Army) bool { return a.Player == playerID && a.Unlocked }) {
		return nil
	}
	return e.Model(&model.ArmyLock{}).Where("player_id IN (SELECT id FROM players WHERE id = ? OR team_id = ?) AND round = ? AND unlocked", playerID, playerID, round).Update("unlocked", false).Error
}

// Update brings the lists of a match's players up to date with the library, and audits each that changes.
func Update(e *txn.Edit, round int, playerIDs ...string) (err error) {
	defer fault.Step(&err, "update the lists' cards")
	week, err := Load(e.Scope, round, playerIDs...)
	if err != nil {
		return err
	}
	for _, playerID := range week.Holders(playerIDs...) {
		if week.List(playerID) == nil {
			continue
		}
		list := *week.List(playerID)
		library, err := LibraryOf(e.Tx, &list)
		if err != nil {
			return err
		}
		fresh, changed := library.Refresh(list.Units)
		if len(changed) == 0 {
			continue
		}
		settings := e.League.Settings
		list.Approved = Accepted(&list, settings, round) && excess(Total(fresh), settings, round) <= excess(list.Points, settings, round)
		list.Units, list.Points = fresh, Total(fresh)
		if err := week.Store(e, list); err != nil {
			return err
		}
		week.Audit(e, audit.ListCardsUpdated, playerID)
	}
	return nil
}
