package people

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/mention"
	"github.com/muster/muster/internal/service/internal/merges"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Conditions that select a person's rows.
const (
	theirPlayers   = "(SELECT id FROM players WHERE person_id = @person)"
	byTheirPlayers = "player_id IN " + theirPlayers
	ofStore        = "store_id = @store"
	theirTeams     = "(SELECT team_id FROM players WHERE person_id = @person)"
)

// erasures clear the rows that hold a person's own details or words, or staff's words about them.
var erasures = []string{
	"DELETE FROM tokens WHERE person_id = @person",
	"DELETE FROM merges WHERE person_id = @person",
	"DELETE FROM sign_ups WHERE person_id = @person",
	"DELETE FROM mail_choices WHERE id = @person",
	"DELETE FROM contacts WHERE person_id = @person",
	"DELETE FROM casual_games WHERE person_id = @person",
	"DELETE FROM army_lists WHERE " + byTheirPlayers,
	"DELETE FROM earlier_details WHERE person_id = @person",
	"DELETE FROM cards WHERE submitted_by = @person AND NOT approved",
	"DELETE FROM stories WHERE " + theirStory,
	"DELETE FROM notes WHERE " + addedByThem("notes"),
	"DELETE FROM photos WHERE " + addedByThem("photos"),
	"DELETE FROM avoidances WHERE " + byTheirPlayers + " OR other_id IN " + theirPlayers,
	"UPDATE attempts SET note = '' WHERE " + theirAttempt,
	"UPDATE reports SET story = '" + model.ErasedWords + "' WHERE story <> '' AND " + addedByThem("reports"),
	"UPDATE reports SET reason = '" + model.ErasedWords + "' WHERE reason <> '' AND " + addedByThem("reports"),
	"UPDATE adjustments SET reason = '" + model.ErasedWords + "' WHERE " + byTheirPlayers,
	"UPDATE decisions SET reason = '" + model.ErasedWords + "' WHERE " + byTheirPlayers,
	"UPDATE audit_entries SET detail = '' WHERE " + ofStore + " AND (person_id = @person OR subject_id = @person OR subject_id IN " + theirPlayers + ")",
	// Staff who played acted under their account, which would still name them.
	"UPDATE audit_entries SET account_id = NULL WHERE " + ofStore + " AND person_id = @person",
	"UPDATE reports SET account_id = NULL WHERE " + addedByThem("reports"),
	"UPDATE players SET dropped = TRUE, checked_in = FALSE WHERE person_id = @person AND league_id IN (SELECT id FROM leagues WHERE closed_at IS NULL)",
}

// Erase lets a person, or the store's staff, remove the person's details and words for
// good. Their games remain under a neutral name, and they are dropped from leagues that
// still have rounds to pair. What others wrote is left as it is, for staff to read.
func (s *Service) Erase(ctx context.Context, actor auth.Actor, personID string) (view.Done, error) {
	done, err := txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		person, staff, err := ownPerson(tx, actor, personID)
		if err != nil {
			return view.Done{}, err
		}
		if err := txn.ReviseStore(tx, person.StoreID); err != nil {
			return view.Done{}, err
		}
		if person, err = txn.LockPerson(tx, personID); err != nil {
			return view.Done{}, err
		}
		giver, err := giverOf(tx, actor, person, staff)
		if err != nil {
			return view.Done{}, err
		}
		if err := giver.RequireWholeRight(); err != nil {
			return view.Done{}, err
		}
		if err := erase(tx, person); err != nil {
			return view.Done{}, err
		}
		if err := s.planScrub(tx); err != nil {
			return view.Done{}, err
		}
		return view.Done{}, txn.AuditPerson(tx, actor, person, staff, audit.PersonErased)
	})
	if err == nil {
		s.scrubNow(ctx)
	}
	return done, err
}

// erasure is one person being erased.
type erasure struct {
	*database.Tx
	person *model.Person
	// words are what may have been written for the person's details, present and earlier.
	words mention.Words
}

// args gives @person and @store their values.
func (e erasure) args() map[string]any {
	return map[string]any{"person": e.person.ID, "store": e.person.StoreID}
}

func erase(tx *database.Tx, person *model.Person) error {
	details, err := erased.Details(tx, person.ID)
	if err != nil {
		return fmt.Errorf("read the person's details: %w", err)
	}
	ofParts, err := eraseParts(tx, person)
	if err != nil {
		return fmt.Errorf("erase those who were merged into the person: %w", err)
	}
	e := erasure{Tx: tx, person: person}
	ofAccount, err := e.eraseIdleAccount()
	if err != nil {
		return fmt.Errorf("erase the person's account: %w", err)
	}
	details = slices.Concat(details, ofParts, ofAccount)
	e.words = mention.WordsOf(details)
	for _, step := range []struct {
		name string
		run  func() error
	}{
		{"keep hashes of the person's names", func() error { return erased.Record(tx, person, details) }},
		{"erase stored replies", e.eraseReceipts},
		{"erase the person's logs", e.eraseLogs},
		{"erase the person's factions", e.eraseFactions},
		{"erase the person's imported ids", e.eraseLots},
		{"erase the person's rows", e.eraseRows},
		{"take the person out of their teams", e.leaveTeams},
		{"number the person's namesakes", func() error { return namesake.NumberAround(tx, person.ID) }},
		{"find mentions of the person", func() error { return mention.Find(tx, person, e.words) }},
	} {
		if err := step.run(); err != nil {
			return fmt.Errorf("%s: %w", step.name, err)
		}
	}
	return nil
}

// eraseParts erases those who were merged into a person, whose games are the person's now. It returns the details that they had.
func eraseParts(tx *database.Tx, person *model.Person) (all []model.EarlierDetail, err error) {
	var parts []model.Person
	if err := tx.Where("whole_id = ?", person.ID).Find(&parts).Error; err != nil {
		return nil, err
	}
	for i := range parts {
		e := erasure{Tx: tx, person: &parts[i]}
		details, err := erased.Details(tx, e.person.ID)
		if err != nil {
			return nil, err
		}
		folded, err := merges.Folded(tx, e.person.ID)
		if err != nil {
			return nil, err
		}
		err = errors.Join(
			tx.Model(&model.AuditEntry{}).Where("store_id = ? AND subject_id IN ?", person.StoreID, folded).Update("detail", "").Error,
			e.eraseReceipts(), e.eraseRows(),
		)
		if err != nil {
			return nil, err
		}
		all = append(all, details...)
	}
	return all, nil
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
	blank := model.Person{ID: e.person.ID, Name: model.ErasedName, ErasedAt: &e.Now}
	return e.Model(&blank).Select("name", "email", "email_maker_id", "email_source", "account_id", "erased_at").Updates(&blank).Error
}

// eraseReceipts empties the stored replies that show the person, as each does beside one of their ids.
func (e erasure) eraseReceipts() error {
	var playerIDs []string
	if err := playersOf(e.Tx, e.person.ID).Find(&playerIDs).Error; err != nil {
		return err
	}
	// A team may be called after them.
	var teamIDs []string
	if err := e.Model(&model.Player{}).Where("id IN "+theirTeams, e.args()).Pluck("id", &teamIDs).Error; err != nil {
		return err
	}
	return idempotency.Void(e.Tx, slices.Concat(playerIDs, teamIDs, []string{e.person.ID}))
}

// eraseIdleAccount erases the account of former staff who played, unless it still opens something.
// It returns the details that the account had.
func (e erasure) eraseIdleAccount() ([]model.EarlierDetail, error) {
	id := model.ID(e.person.AccountID)
	if id == "" {
		return nil, nil
	}
	account, err := model.Find[model.Account](e.DB, "account", id)
	if err != nil {
		return nil, err
	}
	idle := e.Model(&model.Account{}).Where("id = ? AND NOT is_owner AND NOT may_create_stores", id).
		Where("NOT EXISTS (SELECT 1 FROM people WHERE account_id = accounts.id AND id <> ?)", e.person.ID)
	for _, table := range []string{"staff", "volunteers", "invitations"} {
		idle = idle.Where("NOT EXISTS (SELECT 1 FROM " + table + " WHERE account_id = accounts.id)")
	}
	// The id stands for the address, which must be unique. With no @, nobody can sign in by it.
	blanked := idle.Select("name", "email", "password_hash").Updates(&model.Account{Name: model.ErasedName, Email: id})
	if blanked.Error != nil || blanked.RowsAffected == 0 {
		return nil, blanked.Error
	}
	return []model.EarlierDetail{{Kind: model.NameDetail, Detail: account.Name}, {Kind: model.EmailDetail, Detail: account.Email}}, errors.Join(
		e.Where("account_id = ?", id).Delete(&model.Token{}).Error,
		e.Where("id = ?", id).Delete(&model.MailChoice{}).Error,
		outbox.Drop(e.Tx, e.Where("account_id = ?", id)),
		idempotency.Void(e.Tx, []string{id}),
	)
}
