package stores

import (
	"context"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/localtime"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// StoreInput describes a store.
type StoreInput struct {
	Name     string `json:"name"`
	TimeZone string `json:"time_zone" doc:"An IANA name. Each league keeps the zone that it was created in." example:"Europe/London"`
}

// Create makes a store with the caller as its owner. The account must be one that may create stores.
func (s *Service) Create(ctx context.Context, actor auth.Actor, in StoreInput) (view.Store, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Store, error) {
		account, err := access.Account(tx, actor)
		if err != nil {
			return view.Store{}, err
		}
		if !account.MayCreateStores {
			return view.Store{}, fault.Forbidden("This account cannot create stores. Ask whoever runs the server.")
		}
		store := &model.Store{ID: ids.New(), CreatedAt: tx.Now}
		if err := in.applyTo(store); err != nil {
			return view.Store{}, err
		}
		if err := tx.Create(store).Error; err != nil {
			return view.Store{}, err
		}
		if err := tx.Create(&model.Staff{StoreID: store.ID, AccountID: account.ID, IsOwner: true, CreatedAt: tx.Now}).Error; err != nil {
			return view.Store{}, err
		}
		return showOwn(store), txn.AuditStore(tx, actor, store.ID, audit.StoreCreated, store.ID)
	})
}

// Update lets staff rename a store, or change the time zone of its future leagues.
func (s *Service) Update(ctx context.Context, actor auth.Actor, storeID string, in StoreInput) (view.Store, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Store, error) {
		store, err := access.OwnStore(tx, actor, storeID)
		if err != nil {
			return view.Store{}, err
		}
		before := StoreInput{Name: store.Name, TimeZone: store.TimeZone}
		if err := in.applyTo(store); err != nil {
			return view.Store{}, err
		}
		if err := tx.Model(store).Select("name", "time_zone").Updates(store).Error; err != nil {
			return view.Store{}, err
		}
		// A league's pages name its store.
		if err := txn.ReviseStore(tx, store.ID); err != nil {
			return view.Store{}, err
		}
		changes := audit.Changes(before, StoreInput{Name: store.Name, TimeZone: store.TimeZone})
		return showOwn(store), txn.AuditStoreWith(tx, actor, store.ID, audit.StoreUpdated, store.ID, changes)
	})
}

func (in StoreInput) applyTo(store *model.Store) error {
	var fields validate.Fields
	store.Name = fields.Name("name", in.Name)
	store.TimeZone = fields.Line("time_zone", in.TimeZone, validate.MaxName)
	if _, err := localtime.Zone(store.TimeZone); err != nil {
		fields.Fail("time_zone", "%.60q is not a known time zone. Use a name such as Europe/London or America/New_York.", store.TimeZone)
	}
	return fields.Err()
}
