package transfer

import (
	"context"
	"errors"
	"fmt"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/service/internal/model"
)

// discardJob deletes what an import left in its draft.
const discardJob = "discard_import"

// Handlers returns the due work of imports.
func (s *Service) Handlers() map[string]jobs.Handler {
	return map[string]jobs.Handler{discardJob: func(ctx context.Context, job jobs.Job) error { return s.discardIfDead(ctx, job.SubjectID) }}
}

// discardIfDead deletes a draft whose lease has run out, and otherwise has its job look again.
func (s *Service) discardIfDead(ctx context.Context, draftID string) error {
	dead := false
	err := s.db.Write(ctx, func(tx *database.Tx) error {
		var row model.Draft
		if err := tx.Clauses(database.ForUpdate).Where("id = ?", draftID).Find(&row).Error; err != nil || row.ID == "" {
			return err
		}
		// A lease that ends far ahead was given by a clock that has since gone back.
		if until := row.DraftUntil; until != nil && until.After(tx.Now) && until.Sub(tx.Now) < 2*draftLease {
			return jobs.Put(tx, jobs.Job{Kind: discardJob, SubjectID: draftID, DueAt: *until})
		}
		dead = true
		return nil
	})
	if err != nil || !dead {
		return err
	}
	return (&draft{db: s.db, id: draftID}).discard(ctx)
}

// Conditions for a draft's rows. Neither can hold for a league or a person that has been handed to the real store.
const (
	ofDraft       = "store_id = ?"
	ofDraftLeague = "league_id = (SELECT id FROM leagues WHERE store_id = ?)"
)

// leftovers has what a draft may hold, each table before those that it refers to. The other tables
// cascade from these. Rows are deleted by their key, as many keys at a time as take a moment.
var leftovers = []leftover{
	{table: "photos", key: "id", of: ofDraftLeague, atOnce: 10},
	{table: "army_lists", key: "id", of: ofDraftLeague, atOnce: 200},
	{table: "audit_entries", key: "seq", of: ofDraftLeague, atOnce: sliceRows},
	{table: "audit_entries", key: "seq", of: ofDraft, atOnce: sliceRows},
	{table: "mentions", key: "id", of: ofDraft, atOnce: sliceRows},
	{table: "matches", key: "id", of: ofDraftLeague, atOnce: 200, first: []string{"reports WHERE match_id", "seats WHERE match_id"}},
	{table: "decisions", key: "id", of: ofDraftLeague, atOnce: sliceRows},
	{table: "sign_ups", key: "id", of: ofDraftLeague, atOnce: sliceRows},
	{table: "alerts", key: "id", of: ofDraftLeague, atOnce: sliceRows},
	{table: "players", key: "id", of: ofDraftLeague, atOnce: 200, first: []string{"byes WHERE player_id"}},
	{table: "leagues", key: "id", of: ofDraft, atOnce: 1, first: []string{"round_clocks WHERE league_id", "rounds WHERE league_id", "sign_up_links WHERE league_id"}},
	{table: "people", key: "id", of: ofDraft, atOnce: 500, first: []string{"mail_choices WHERE id"}},
}

type leftover struct {
	table, key, of string
	atOnce         int
	// first names each table and column that refers to the key and does not cascade.
	first []string
}

// discard ends a draft's lease, and deletes it with all that it still holds, a slice at a time.
func (d *draft) discard(ctx context.Context) error {
	const this = "id = ? AND draft_for_id IS NOT NULL"
	err := d.db.Write(ctx, func(tx *database.Tx) error {
		return tx.Model(&model.Draft{}).Where(this, d.id).Update("draft_until", nil).Error
	})
	for gone := false; err == nil && !gone; {
		err = d.db.Write(ctx, func(tx *database.Tx) error {
			// The lock has two servers take turns.
			found, err := model.Exists(tx.Model(&model.Draft{}).Clauses(database.ForUpdate).Where(this, d.id))
			if gone = !found; gone || err != nil {
				return err
			}
			for _, l := range leftovers {
				if more, err := l.deleteSome(tx, d.id); more || err != nil {
					return err
				}
			}
			gone = true
			return errors.Join(tx.Where(this, d.id).Delete(&model.Draft{}).Error, jobs.Cancel(tx, discardJob, d.id))
		})
	}
	if err != nil {
		return fmt.Errorf("delete what an import left: %w", err)
	}
	return nil
}

// deleteSome reports whether the table may hold more.
func (l leftover) deleteSome(tx *database.Tx, draftID string) (more bool, err error) {
	some := tx.Table(l.table).Select(l.key).Where(l.of, draftID).Limit(l.atOnce)
	if len(l.first) > 0 {
		// The query has no order, so it might choose other rows if it ran again.
		var keys []string
		if err := some.Find(&keys).Error; err != nil {
			return false, err
		}
		for _, referrer := range l.first {
			if err := tx.Exec("DELETE FROM "+referrer+" IN ?", keys).Error; err != nil {
				return false, err
			}
		}
		some = tx.Table(l.table).Select(l.key).Where(l.key+" IN ?", keys)
	}
	deleted := tx.Exec("DELETE FROM "+l.table+" WHERE "+l.key+" IN (?)", some)
	return deleted.RowsAffected == int64(l.atOnce), deleted.Error
}
