package joining

import (
	"context"
	"errors"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/idempotency"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/outbox"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

// erasures clear the rows that hold a person's own details or words, or staff's words about them.
var erasures = []string{
	"DELETE FROM tokens WHERE person_id = @person",
	"DELETE FROM sign_ups WHERE person_id = @person",
	"DELETE FROM mail_choices WHERE id = @person",
	"DELETE FROM contacts WHERE person_id = @person",
	"DELETE FROM army_lists WHERE " + byTheirPlayers,
	"DELETE FROM tracked_games WHERE match_id IN (SELECT match_id FROM seats WHERE " + byTheirPlayers + ")",
	"DELETE FROM stories WHERE " + byTheirPlayers,
	"DELETE FROM photos WHERE " + byTheirPlayers,
	"DELETE FROM avoidances WHERE " + byTheirPlayers + " OR other_id IN " + theirPlayers,
	"UPDATE attempts SET note = '' WHERE " + byTheirPlayers,
	"UPDATE reports SET story = '" + erasedWords + "' WHERE story <> '' AND " + byTheirPlayers,
	"UPDATE reports SET reason = '" + erasedWords + "' WHERE reason <> '' AND " + byTheirPlayers,
	"UPDATE adjustments SET reason = '" + erasedWords + "' WHERE " + byTheirPlayers,
	"UPDATE decisions SET reason = '" + erasedWords + "' WHERE " + byTheirPlayers,
	"UPDATE audit_entries SET detail = '' WHERE " + ofStore + " AND (person_id = @person OR subject_id = @person OR subject_id IN " + theirPlayers + ")",
	// Staff who played acted under their account, which would still name them.
	"UPDATE audit_entries SET account_id = NULL WHERE " + ofStore + " AND person_id = @person",
	"UPDATE reports SET account_id = NULL WHERE " + byTheirPlayers,
	"UPDATE players SET dropped = TRUE, checked_in = FALSE WHERE person_id = @person AND league_id IN (SELECT id FROM leagues WHERE closed_at IS NULL)",
}

// Erase lets a person, or the store's staff, remove the person's details and
// words for good. Their games remain under a neutral name, and they are dropped
// from leagues that still have rounds to pair.
func (s *Service) Erase(ctx context.Context, actor auth.Actor, personID string) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		person, staff, err := ownPerson(tx, actor, personID)
		if err != nil {
			return view.Done{}, err
		}
		if err := txn.ReviseStore(tx, person.StoreID); err != nil {
			return view.Done{}, err
		}
		if person, err = lockPerson(tx, personID); err != nil {
			return view.Done{}, err
		}
		played, err := model.Exists(tx.Model(&model.Seat{}).Where("player_id IN (?)", playersOf(tx, personID)))
		if err != nil {
			return view.Done{}, err
		}
		e := erasure{Tx: tx, person: person, vouched: staff || played}
		for _, step := range []func() error{e.eraseReceipts, e.eraseMentions, e.eraseLogNotes, e.eraseIdleAccount, e.eraseRows} {
			if err := step(); err != nil {
				return view.Done{}, err
			}
		}
		return view.Done{}, auditPerson(tx, actor, person, staff, "person.erased")
	})
}

func (e erasure) eraseRows() error {
	for _, statement := range erasures {
		if err := e.Exec(statement, e.args()).Error; err != nil {
			return err
		}
	}
	if err := outbox.Drop(e.Tx, e.Where("person_id = ?", e.person.ID)); err != nil {
		return err
	}
	blank := model.Person{ID: e.person.ID, Name: erasedName, ErasedAt: &e.Now}
	return e.Model(&blank).Select("name", "email", "account_id", "erased_at").Updates(&blank).Error
}

// eraseReceipts empties the stored replies that show the person, as each does beside one of their ids.
func (e erasure) eraseReceipts() error {
	var playerIDs []string
	if err := playersOf(e.Tx, e.person.ID).Find(&playerIDs).Error; err != nil {
		return err
	}
	return idempotency.Void(e.Tx, append(playerIDs, e.person.ID))
}

// eraseIdleAccount erases the account of former staff who played, unless it still opens something.
func (e erasure) eraseIdleAccount() error {
	id := model.ID(e.person.AccountID)
	if id == "" {
		return nil
	}
	idle := e.Model(&model.Account{}).Where("id = ? AND NOT is_owner AND NOT may_create_stores", id).
		Where("NOT EXISTS (SELECT 1 FROM people WHERE account_id = accounts.id AND id <> ?)", e.person.ID)
	for _, table := range []string{"staff", "volunteers", "invitations"} {
		idle = idle.Where("NOT EXISTS (SELECT 1 FROM " + table + " WHERE account_id = accounts.id)")
	}
	// The id stands for the address, which must be unique. With no @, nobody can sign in by it.
	erased := idle.Select("name", "email", "password_hash").Updates(&model.Account{Name: erasedName, Email: id})
	if erased.Error != nil || erased.RowsAffected == 0 {
		return erased.Error
	}
	return errors.Join(
		e.Where("account_id = ?", id).Delete(&model.Token{}).Error,
		e.Where("id = ?", id).Delete(&model.MailChoice{}).Error,
		outbox.Drop(e.Tx, e.Where("account_id = ?", id)),
		idempotency.Void(e.Tx, []string{id}),
	)
}
