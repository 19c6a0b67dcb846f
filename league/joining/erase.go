package joining

import (
	"context"
	"database/sql"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/idempotency"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/outbox"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

// erasedName is what an erased person is called in tables and games.
const erasedName = "Former player"

// erasures clear every table that holds a person's details or words, or words about
// them. @person is their id, and @players selects the ids of their entries.
var erasures = []string{
	"DELETE FROM tokens WHERE person_id = @person",
	"DELETE FROM sign_ups WHERE person_id = @person",
	"DELETE FROM mail_choices WHERE id = @person",
	"DELETE FROM contacts WHERE person_id = @person",
	"DELETE FROM army_lists WHERE player_id IN (@players)",
	"UPDATE attempts SET note = '' WHERE player_id IN (@players)",
	"UPDATE adjustments SET reason = '" + erasedWords + "' WHERE player_id IN (@players)",
	"UPDATE decisions SET reason = '" + erasedWords + "' WHERE player_id IN (@players)",
	"DELETE FROM avoidances WHERE player_id IN (@players) OR other_id IN (@players)",
	"UPDATE audit_entries SET detail = '' WHERE person_id = @person OR subject_id = @person OR subject_id IN (@players)",
	"UPDATE audit_entries SET detail = '' WHERE subject_id IN (SELECT id FROM adjustments WHERE player_id IN (@players))",
	"UPDATE audit_entries SET detail = '' WHERE subject_id IN (SELECT id FROM decisions WHERE player_id IN (@players))",
	// Staff who played acted under their account, which would still name them.
	"UPDATE audit_entries SET account_id = NULL WHERE person_id = @person",
	"UPDATE reports SET account_id = NULL WHERE player_id IN (@players)",
	"UPDATE players SET dropped = TRUE, checked_in = FALSE WHERE person_id = @person AND league_id IN (SELECT id FROM leagues WHERE closed_at IS NULL)",
}

// Erase lets a person, or the store's staff, remove the person's details and
// words for good. Their games remain under a neutral name, and they are dropped
// from leagues that still have rounds to pair.
func (s *Service) Erase(ctx context.Context, actor auth.Actor, personID string) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		_, staff, err := ownPerson(tx, actor, personID)
		if err != nil {
			return view.Done{}, err
		}
		if err := txn.Revise(tx, personID); err != nil {
			return view.Done{}, err
		}
		person, err := lockPerson(tx, personID)
		if err != nil {
			return view.Done{}, err
		}
		for _, step := range []func(*database.Tx, *model.Person) error{eraseReceipts, eraseReports, eraseMentions, eraseRows} {
			if err := step(tx, person); err != nil {
				return view.Done{}, err
			}
		}
		return view.Done{}, auditPerson(tx, actor, person, staff, "person.erased")
	})
}

func eraseRows(tx *database.Tx, person *model.Person) error {
	for _, statement := range erasures {
		statement = strings.ReplaceAll(statement, "@players", "SELECT id FROM players WHERE person_id = @person")
		if err := tx.Exec(statement, sql.Named("person", person.ID)).Error; err != nil {
			return err
		}
	}
	if err := outbox.Drop(tx, tx.Where("person_id = ?", person.ID)); err != nil {
		return err
	}
	blank := model.Person{ID: person.ID, Name: erasedName, ErasedAt: &tx.Now}
	return tx.Model(&blank).Select("name", "email", "account_id", "erased_at").Updates(&blank).Error
}

// eraseReceipts empties the stored replies that show the person, as each does beside one of their ids.
func eraseReceipts(tx *database.Tx, person *model.Person) error {
	var playerIDs []string
	if err := playersOf(tx, person.ID).Find(&playerIDs).Error; err != nil {
		return err
	}
	return idempotency.Void(tx, append(playerIDs, person.ID))
}
