package cards

import (
	"context"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

var errNotYours = fault.Forbidden("Only staff can change a card once it has been approved.")

// CardInput describes a card.
type CardInput struct {
	Ruleset string    `json:"ruleset"`
	Faction string    `json:"faction,omitempty"`
	Unit    card.Unit `json:"unit" doc:"As in a battle log, with a name."`
}

// Create adds a card to a store's library. One from a player waits for staff to approve it.
func (s *Service) Create(ctx context.Context, actor auth.Actor, storeID string, in CardInput) (view.Card, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Card, error) {
		lib, err := open(tx, actor, storeID)
		if err != nil {
			return view.Card{}, err
		}
		created := model.Card{Approved: lib.staff}
		if err := in.applyTo(&created); err != nil {
			return view.Card{}, err
		}
		added, err := lib.add(audit.CardCreated, []model.Card{created})
		if err != nil {
			return view.Card{}, err
		}
		return added[0], nil
	})
}

// Update replaces a card, which answers its questions, except those whose value it
// still lacks. Staff may change any card, and a player their own until it is
// approved. No report's verdict changes.
func (s *Service) Update(ctx context.Context, actor auth.Actor, cardID string, in CardInput) (view.Card, error) {
	return change(ctx, s.db, actor, cardID, func(lib *library, c *model.Card) (view.Card, error) {
		if err := in.applyTo(c); err != nil {
			return view.Card{}, err
		}
		if err := lib.Model(c).Select("ruleset", "faction", "unit", "questions").Updates(c).Error; err != nil {
			return view.Card{}, err
		}
		// A player's cards are bounded in size too, which an edit can raise.
		if !lib.staff {
			if err := lib.owner().CheckRoom(lib.Tx); err != nil {
				return view.Card{}, err
			}
		}
		if err := lib.audit(audit.CardUpdated, c.ID); err != nil {
			return view.Card{}, err
		}
		return lib.showWithHeld(c)
	})
}

// Remove deletes a card, for those who may change it.
func (s *Service) Remove(ctx context.Context, actor auth.Actor, cardID string) (view.Done, error) {
	return change(ctx, s.db, actor, cardID, func(lib *library, c *model.Card) (view.Done, error) {
		return view.Done{}, lib.remove(c)
	})
}

func (l *library) remove(c *model.Card) error {
	if err := l.Delete(c).Error; err != nil {
		return err
	}
	return l.audit(audit.CardRemoved, c.ID)
}

func change[T any](ctx context.Context, db *database.DB, actor auth.Actor, cardID string, fn func(*library, *model.Card) (T, error)) (T, error) {
	return txn.Write(ctx, db, func(tx *database.Tx) (none T, err error) {
		lib, found, err := openAt(tx, actor, cardID)
		if err != nil {
			return none, err
		}
		// Read it again under its lock, so that a player cannot change what has just been approved.
		if found, err = model.Find[model.Card](tx.Clauses(database.ForUpdate), "card", found.ID); err != nil {
			return none, err
		}
		if !lib.mayEdit(found) {
			return none, errNotYours
		}
		return fn(lib, found)
	})
}

// add stores new cards, within the library's limits.
func (l *library) add(action audit.Action, fresh []model.Card) ([]view.Card, error) {
	if len(fresh) == 0 {
		return []view.Card{}, nil
	}
	for i := range fresh {
		fresh[i].ID, fresh[i].StoreID, fresh[i].CreatedAt = ids.New(), l.storeID, l.Now
		fresh[i].SubmittedBy = model.Ref(l.personID)
		fresh[i].Questions = append([]cardfile.Question{}, fresh[i].Questions...)
	}
	if err := model.Insert(l.DB, fresh); err != nil {
		return nil, err
	}
	if err := l.owner().CheckRoom(l.Tx); err != nil {
		return nil, err
	}
	if err := l.audit(action, fresh[0].ID); err != nil {
		return nil, err
	}
	return l.show(fresh...)
}
