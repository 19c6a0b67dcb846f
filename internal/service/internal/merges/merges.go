// Package merges makes two of a store's people one, and undoes that.
//
// The part keeps their row, their address and their links, which speak for the whole person while
// the merge stands. What moves to the whole is recorded, so that an undo gives back just that.
// Merges are undone newest first, so each undo finds things as its merge left them.
package merges

import (
	"encoding/json"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// prior is what an undo needs to know. It is stored, so its keys and those of the models in it must stay readable.
type prior struct {
	// Parts had been merged into the part. Players, Cards and CasualGames were the part's.
	Parts, Players, Cards, CasualGames []string
	Folds                              []fold
	SignUps                            signUps
	// Tokens and Email are those that the whole had.
	Tokens []string
	Email  string
	// Account, Contact and Muted are what the whole took from the part.
	Account, Contact string
	Muted            []view.Topic
}

// merger is one merge being made or undone.
type merger struct {
	*database.Tx
	actor       auth.Actor
	whole, part *model.Person
	prior
	effects []string
}

// step is a part of a merge with its inverse.
type step struct {
	name     string
	do, undo func() error
}

func (m *merger) steps() []step {
	return []step{
		{"entries", m.joinEntries, m.splitEntries},
		{"sign-ups", m.joinSignUps, m.splitSignUps},
		{"cards", m.joinCards, m.splitCards},
		{"casual games", m.joinCasualGames, m.splitCasualGames},
		{"addresses", m.joinEmails, m.splitEmails},
		{"contacts", m.joinContacts, m.splitContacts},
		{"mail choices", m.joinMailChoices, m.splitMailChoices},
		{"accounts", m.joinAccounts, m.splitAccounts},
		{"links", m.joinLinks, m.splitLinks},
	}
}

// Merge makes one of a store's people part of another. The caller has locked the store's leagues.
func Merge(tx *database.Tx, actor auth.Actor, storeID, wholeID, partID string) (view.Merged, error) {
	whole, err := lock(tx, storeID, wholeID)
	if err != nil {
		return view.Merged{}, err
	}
	part, err := lock(tx, storeID, partID)
	if err != nil {
		return view.Merged{}, err
	}
	if part.ID == whole.ID {
		return view.Merged{}, fault.Invalid("person", "These are one person already. Choose somebody else.")
	}
	m := &merger{Tx: tx, actor: actor, whole: whole, part: part}
	if whole.Name != part.Name {
		m.say("%s is called %s in every league.", part.Name, whole.Name)
	}
	for _, s := range m.steps() {
		if err := s.do(); err != nil {
			return view.Merged{}, fmt.Errorf("merge the %s: %w", s.name, err)
		}
	}
	encoded, err := json.Marshal(m.prior)
	if err != nil {
		return view.Merged{}, err
	}
	if err := tx.Create(&model.Merge{ID: ids.New(), PersonID: part.ID, IntoID: whole.ID, Prior: string(encoded), CreatedAt: tx.Now}).Error; err != nil {
		return view.Merged{}, fmt.Errorf("record the merge: %w", err)
	}
	return m.finish(audit.PersonMerged)
}

// lock says the same of a team, or of another store's person, as of one who does not exist.
func lock(tx *database.Tx, storeID, personID string) (*model.Person, error) {
	_, err := model.Find[model.Person](tx.Where("store_id = ? AND NOT is_team", storeID), "person", personID)
	if fault.Is(err, "not_found") {
		return nil, fault.Invalid("person", "The store has nobody with this id.")
	}
	if err != nil {
		return nil, err
	}
	return txn.LockPerson(tx, personID)
}

// Undo parts two people again. The caller has locked the store's leagues, and has undone any later merge of theirs.
func Undo(tx *database.Tx, actor auth.Actor, merge *model.Merge) (_ view.Merged, err error) {
	m := &merger{Tx: tx, actor: actor}
	if m.whole, err = txn.LockPerson(tx, merge.IntoID); err != nil {
		return view.Merged{}, err
	}
	if m.part, err = model.Find[model.Person](tx.Clauses(database.ForUpdate), "person", merge.PersonID); err != nil {
		return view.Merged{}, err
	}
	if err := json.Unmarshal([]byte(merge.Prior), &m.prior); err != nil {
		return view.Merged{}, fmt.Errorf("read what the merge changed: %w", err)
	}
	for _, s := range m.steps() {
		if err := s.undo(); err != nil {
			return view.Merged{}, fmt.Errorf("part the %s: %w", s.name, err)
		}
	}
	if err := tx.Delete(merge).Error; err != nil {
		return view.Merged{}, fmt.Errorf("forget the merge: %w", err)
	}
	return m.finish(audit.PersonUnmerged)
}

func (m *merger) finish(action audit.Action) (_ view.Merged, err error) {
	defer fault.Step(&err, "finish the merge")
	done := view.Merged{
		Person: view.Person{ID: m.whole.ID, Name: m.whole.Name}, Store: m.whole.StoreID,
		Part: view.Person{ID: m.part.ID, Name: m.part.Name}, Effects: m.effects,
	}
	return done, errors.Join(
		namesake.NumberAround(m.Tx, m.whole.ID),
		namesake.NumberAround(m.Tx, m.part.ID),
		txn.AuditStore(m.Tx, m.actor, m.whole.StoreID, action, m.part.ID),
	)
}

// say tells both a preview and the reply.
func (m *merger) say(format string, args ...any) {
	txn.Say(m.Tx, format, args...)
	m.effects = append(m.effects, fmt.Sprintf(format, args...))
}

// move gives a new owner the rows of a table that have one, and returns their ids.
func move(tx *gorm.DB, table, column, from, to string) (moved []string, err error) {
	if err := tx.Table(table).Where(column+" = ?", from).Order("seq").Pluck("id", &moved).Error; err != nil {
		return nil, err
	}
	return moved, moveOnly(tx, table, column, from, to, moved)
}

// moveOnly is move for those of some rows that still have that owner.
func moveOnly(tx *gorm.DB, table, column, from, to string, rowIDs []string) error {
	return tx.Table(table).Where(column+" = ? AND id IN ?", from, rowIDs).Update(column, to).Error
}

// putBack stores rows again, except those whose place has been taken since.
func putBack[Row any](tx *gorm.DB, rows []Row) error {
	return model.Insert(tx.Clauses(database.UnlessPresent), rows)
}
