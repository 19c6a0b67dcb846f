// Package cards holds the use cases of a store's library of unit cards. The store's
// staff and its players may read it; it is not public, since cards are their
// publishers' work. Players type or import cards, and staff approve them for leagues.
package cards

import (
	"context"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/packs"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Service runs the use cases of card libraries.
type Service struct {
	db *database.DB
}

// New returns the use cases of card libraries.
func New(db *database.DB) *Service { return &Service{db: db} }

// List returns a store's cards, oldest first: all of them, or one ruleset's. A
// player sees the approved ones and their own submissions.
func (s *Service) List(ctx context.Context, actor auth.Actor, storeID, ruleset string, page view.PageRequest) (view.Page[view.Card], error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (none view.Page[view.Card], err error) {
		lib, err := open(tx, actor, storeID)
		if err != nil {
			return none, err
		}
		selection := lib.visible()
		if ruleset != "" {
			if err := checkRuleset(ruleset); err != nil {
				return none, err
			}
			selection = selection.Where("ruleset = ?", ruleset)
		}
		rows, err := query.PageRows[model.Card](selection, query.OldestFirst("cards"), page)
		if err != nil {
			return none, err
		}
		shown, err := lib.show(rows.Items...)
		return view.Page[view.Card]{Items: shown, NextCursor: rows.NextCursor}, err
	})
}

// Get returns one card.
func (s *Service) Get(ctx context.Context, actor auth.Actor, cardID string) (view.Card, error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (view.Card, error) {
		lib, found, err := openAt(tx, actor, cardID)
		if err != nil {
			return view.Card{}, err
		}
		return lib.showWithHeld(found)
	})
}

// library is a store's cards as one of its staff or players sees them.
type library struct {
	*database.Tx
	actor   auth.Actor
	storeID string
	staff   bool
	// personID is who the actor is at the store, if they play there.
	personID string
	// explained holds the store's explanations, by ruleset, as far as they have been read.
	explained map[string]explained.Abilities
}

func open(tx *database.Tx, actor auth.Actor, storeID string) (lib *library, err error) {
	if actor.Anonymous() {
		return nil, access.ErrSignIn
	}
	if _, err := model.Find[model.Store](tx.DB, "store", storeID); err != nil {
		return nil, err
	}
	lib = &library{Tx: tx, actor: actor, storeID: storeID}
	if lib.staff, err = access.IsStaff(tx, actor, storeID); lib.staff || err != nil {
		return lib, err
	}
	if err := access.People(tx, actor).Select("id").Where("store_id = ?", storeID).Limit(1).Scan(&lib.personID).Error; err != nil {
		return nil, err
	}
	if lib.personID == "" {
		return nil, fault.Forbidden("Only the store's staff and players can see its cards.")
	}
	return lib, nil
}

// openToStaff is open for what only staff may do. It locks the store's row, so
// that two imports of one file cannot both find its cards missing.
func openToStaff(tx *database.Tx, actor auth.Actor, storeID string) (*library, error) {
	if _, err := access.OwnStore(tx, actor, storeID); err != nil {
		return nil, err
	}
	_, err := model.Find[model.Store](tx.Clauses(database.ForUpdate), "store", storeID)
	return &library{Tx: tx, actor: actor, storeID: storeID, staff: true}, err
}

// openToAdd is open with the lock that openToStaff takes.
func openToAdd(tx *database.Tx, actor auth.Actor, storeID string) (*library, error) {
	lib, err := open(tx, actor, storeID)
	if err == nil {
		_, err = model.Find[model.Store](tx.Clauses(database.ForUpdate), "store", storeID)
	}
	return lib, err
}

// openAt returns a card with the library that it is in.
func openAt(tx *database.Tx, actor auth.Actor, cardID string) (*library, *model.Card, error) {
	if actor.Anonymous() {
		return nil, nil, access.ErrSignIn
	}
	found, err := model.Find[model.Card](tx.DB, "card", cardID)
	if err != nil {
		return nil, nil, err
	}
	lib, err := open(tx, actor, found.StoreID)
	if err == nil && !found.Approved && !lib.mayEdit(found) {
		err = fault.NotFound("card")
	}
	return lib, found, err
}

func (l *library) all() *gorm.DB { return l.Model(&model.Card{}).Where("store_id = ?", l.storeID) }

func (l *library) visible() *gorm.DB {
	if l.staff {
		return l.all()
	}
	return l.owner().Cards(l.Tx)
}

// owner is whose the cards are that the actor adds.
func (l *library) owner() packs.Owner { return packs.Owner{StoreID: l.storeID, PersonID: l.personID} }

func (l *library) mayEdit(c *model.Card) bool {
	return l.staff || (!c.Approved && model.ID(c.SubmittedBy) == l.personID)
}

func (l *library) audit(action audit.Action, subjectID string) error {
	return l.Create(&model.AuditEntry{
		StoreID: l.storeID, AccountID: model.Ref(l.actor.Account), PersonID: model.Ref(l.personID),
		Action: action.Name, SubjectID: subjectID, CreatedAt: l.Now,
	}).Error
}

func (l *library) show(cards ...model.Card) ([]view.Card, error) {
	if err := l.loadExplanations(cards...); err != nil {
		return nil, err
	}
	shown := make([]view.Card, len(cards))
	for i := range cards {
		c := &cards[i]
		shown[i] = view.Card{
			ID: c.ID, Store: c.StoreID, Ruleset: c.Ruleset, Faction: c.Faction, Unit: c.Unit, Approved: c.Approved,
			Questions: showQuestions(c), Unchecked: l.explained[c.Ruleset].Unknown(c.Unit), MayEdit: l.mayEdit(c),
		}
	}
	return shown, nil
}
