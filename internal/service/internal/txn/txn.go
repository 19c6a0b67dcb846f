// Package txn runs each use case as one transaction. [Change] is the only way to
// alter a league: it takes the league's lock, and commits the change together
// with its audit entries, its receipt and the league's next revision.
package txn

import (
	"context"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/http/throttle"
	"github.com/muster/muster/internal/service/internal/model"
)

// Read runs fn on one snapshot of the database.
func Read[T any](ctx context.Context, db *database.DB, fn func(*database.Tx) (T, error)) (T, error) {
	return returning(ctx, db.Read, fn)
}

// Peek runs fn outside a transaction, for reads that need not agree with each other.
func Peek[T any](ctx context.Context, db *database.DB, fn func(*database.Tx) (T, error)) (T, error) {
	return returning(ctx, db.Peek, fn)
}

// Write runs fn in a transaction, and keeps its result for a retry of the same
// request. A write by a player counts towards their rate limit on changes.
func Write[T any](ctx context.Context, db *database.DB, fn func(*database.Tx) (T, error)) (T, error) {
	return Overwrite(ctx, db, func(tx *database.Tx) (T, error) {
		result, err := fn(tx)
		if err != nil {
			return result, err
		}
		return result, throttle.Change(ctx)
	})
}

// Overwrite is Write without the rate limit. Use it only for a change that limits for itself how much it stores.
func Overwrite[T any](ctx context.Context, db *database.DB, fn func(*database.Tx) (T, error)) (T, error) {
	return returning(ctx, db.Write, func(tx *database.Tx) (T, error) {
		result, err := fn(tx)
		if err != nil {
			return result, err
		}
		if err := watcherOf(tx).End(tx, result); err != nil {
			return result, err
		}
		return result, idempotency.Record(ctx, tx, result)
	})
}

// AuditStore records a change to a store that belongs to none of its leagues.
func AuditStore(tx *database.Tx, actor auth.Actor, storeID string, action audit.Action, subjectID string) error {
	return AuditStoreWith(tx, actor, storeID, action, subjectID, "")
}

// AuditStoreWith is AuditStore with a detail.
func AuditStoreWith(tx *database.Tx, actor auth.Actor, storeID string, action audit.Action, subjectID, detail string) error {
	entry := model.AuditEntry{StoreID: storeID, AccountID: model.Ref(actor.Account), Action: action.Name, SubjectID: subjectID, Detail: detail, CreatedAt: tx.Now}
	watcherOf(tx).Audited(entry)
	return tx.Create(&entry).Error
}

type runner func(context.Context, func(*database.Tx) error) error

// returning adapts a runner to a function with a result, which is zero on failure.
func returning[T any](ctx context.Context, run runner, fn func(*database.Tx) (T, error)) (T, error) {
	var result, zero T
	err := run(ctx, func(tx *database.Tx) (err error) {
		result, err = fn(tx)
		return err
	})
	if err != nil {
		return zero, err
	}
	return result, nil
}
