package merges

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
)

// fold is an entry without games that a merge removed, since the same person has another in its league.
type fold struct {
	Player model.Player
	KeptID string
	// Round is the league's at the time.
	Round int

	// These rows went with the entry. Its plans are not handed on, since staff may have sat it out just for being a duplicate.
	Excusals   []model.Excusal
	Benchings  []model.Benching
	Locks      []model.ArmyLock
	Lists      []model.ArmyList
	Fees       []model.PaidFee
	Avoidances []model.Avoidance

	// Handed has, by table, the ids of the rows that the kept entry took over. The rest is what it took a copy of.
	Handed                                      map[string][]string
	Avoided                                     []model.Avoidance
	TookFee, TookFaction, TookSide, TookCheckIn bool
}

// Folded returns the ids of the entries that went when someone was merged, which history still speaks of.
func Folded(tx *database.Tx, partID string) (playerIDs []string, err error) {
	var merge model.Merge
	if err := tx.Where("person_id = ?", partID).Find(&merge).Error; err != nil || merge.ID == "" {
		return nil, err
	}
	var was prior
	err = json.Unmarshal([]byte(merge.Prior), &was)
	for _, f := range was.Folds {
		playerIDs = append(playerIDs, f.Player.ID)
	}
	return playerIDs, err
}

// foldInto hands what is worth keeping of a spare entry to the kept one, and deletes it.
func foldInto(e *txn.Edit, kept *model.Player, spare model.Player) (fold, error) {
	spare.Name, spare.StoredName = "", ""
	f := fold{Player: spare, KeptID: kept.ID, Round: e.League.CurrentRound, Handed: map[string][]string{}}
	if err := f.handOver(e, kept); err != nil {
		return f, err
	}
	const own = "player_id = ?"
	err := errors.Join(
		e.Where(own, spare.ID).Find(&f.Excusals).Error, e.Where(own, spare.ID).Find(&f.Benchings).Error,
		e.Where(own, spare.ID).Find(&f.Locks).Error, e.Where(own, spare.ID).Find(&f.Lists).Error, e.Where(own, spare.ID).Find(&f.Fees).Error,
		e.InLeague().Where("? IN (player_id, other_id)", spare.ID).Find(&f.Avoidances).Error,
	)
	if err != nil {
		return f, err
	}
	if kept.TeamID != nil {
		f.Avoidances = nil // Only entrants are kept apart.
	}
	if err := f.copyTo(e, kept); err != nil {
		return f, err
	}
	return f, e.Delete(&model.Player{ID: spare.ID}).Error
}

func (f *fold) handOver(e *txn.Edit, kept *model.Player) error {
	tables := []string{"adjustments", "awards"}
	if kept.TeamID != nil {
		// Only an entrant can have a bonus, and it is for staff to say whether the team should.
		if has, err := model.Exists(e.Model(&model.Adjustment{}).Where("player_id = ?", f.Player.ID)); has || err != nil {
			return cmp.Or(err, error(fault.Conflict("both_played", "In %s one entry is in a team and the other has a bonus, which a member cannot hold. Remove the bonus first.", e.League.Settings.Name)))
		}
	}
	// A second list, for a later round, would silently replace the one that the player goes by.
	listed, err := model.Exists(e.Model(&model.ArmyList{}).Where("player_id = ?", f.KeptID))
	if err != nil {
		return err
	}
	if !listed {
		tables = append(tables, "army_lists")
	}
	for _, table := range tables {
		if f.Handed[table], err = move(e.DB, table, "player_id", f.Player.ID, f.KeptID); err != nil {
			return err
		}
	}
	return nil
}

func (f *fold) copyTo(e *txn.Edit, kept *model.Player) (err error) {
	for _, fee := range f.Fees {
		fee.PlayerID = kept.ID
		if f.TookFee, err = add(e, fee); err != nil {
			return err
		}
	}
	for _, apart := range f.Avoidances {
		if apart.PlayerID == kept.ID || apart.OtherID == kept.ID {
			continue
		}
		if apart.PlayerID == f.Player.ID {
			apart.PlayerID = kept.ID
		} else {
			apart.OtherID = kept.ID
		}
		added, err := add(e, apart)
		if err != nil {
			return err
		}
		if added {
			f.Avoided = append(f.Avoided, apart)
		}
	}
	// A game that has been played takes the entry's faction and side, and must not change.
	seated, err := model.Exists(e.Model(&model.Seat{}).Where("player_id = ?", kept.ID))
	if err != nil {
		return err
	}
	if f.TookFaction = !seated && kept.Faction == "" && f.Player.Faction != ""; f.TookFaction {
		kept.Faction = f.Player.Faction
	}
	if f.TookSide = !seated && kept.Side == "" && f.Player.Side != ""; f.TookSide {
		kept.Side = f.Player.Side
	}
	if f.TookCheckIn = !kept.CheckedIn && !kept.Dropped && f.Player.CheckedIn; f.TookCheckIn {
		kept.CheckedIn = true
	}
	return e.Model(kept).Select("faction", "side", "checked_in").Updates(kept).Error
}

// add stores a row, and reports whether it is new.
func add[Row any](e *txn.Edit, row Row) (bool, error) {
	stored := e.Clauses(database.UnlessPresent).Create(&row)
	return stored.RowsAffected > 0, stored.Error
}

// unfold brings an entry back. If rounds have been paired without it, it returns as one who joins now.
func (m *merger) unfold(e *txn.Edit, f *fold) error {
	player := f.Player
	if e.League.CurrentRound != f.Round {
		player.JoinedRound, player.CheckedIn = e.League.EntryRound(), false
	}
	if back, err := add(e, player); err != nil || !back {
		return err
	}
	e.Audit(audit.PlayerAdded, player.ID, "")
	m.say("%s: the entry that had no games is back on the list.", e.League.Settings.Name)
	var field []string
	if err := e.InLeague().Model(&model.Player{}).Pluck("id", &field).Error; err != nil {
		return err
	}
	gone := func(a model.Avoidance) bool {
		return !slices.Contains(field, a.PlayerID) || !slices.Contains(field, a.OtherID)
	}
	return errors.Join(
		// SQLite gives the last number out again, and then the entry's place is the last anyway.
		e.Exec("UPDATE players SET seq = ? WHERE id = ? AND NOT EXISTS (SELECT 1 FROM players WHERE seq = ?)", player.Seq, player.ID, player.Seq).Error,
		putBack(e.DB, f.Excusals), putBack(e.DB, f.Benchings), putBack(e.DB, f.Locks), putBack(e.DB, f.Lists), putBack(e.DB, f.Fees),
		putBack(e.DB, slices.DeleteFunc(f.Avoidances, gone)),
		f.takeBack(e),
	)
}

// takeBack takes from the kept entry what it got by the fold.
func (f *fold) takeBack(e *txn.Edit) error {
	var errs []error
	for table, rowIDs := range f.Handed {
		errs = append(errs, moveOnly(e.DB, table, "player_id", f.KeptID, f.Player.ID, rowIDs))
	}
	for _, apart := range f.Avoided {
		errs = append(errs, e.Delete(&apart).Error)
	}
	if f.TookFee {
		errs = append(errs, e.Delete(&model.PaidFee{PlayerID: f.KeptID}).Error)
	}
	giveBack := func(column, taken string) {
		errs = append(errs, e.Model(&model.Player{ID: f.KeptID}).Where(column+" = ?", taken).
			Where("NOT EXISTS (SELECT 1 FROM seats WHERE player_id = players.id)").Update(column, "").Error)
	}
	if f.TookFaction {
		giveBack("faction", f.Player.Faction)
	}
	if f.TookSide {
		giveBack("side", f.Player.Side)
	}
	if f.TookCheckIn && e.League.CurrentRound == f.Round {
		errs = append(errs, e.Model(&model.Player{ID: f.KeptID}).Update("checked_in", false).Error)
	}
	return errors.Join(errs...)
}
