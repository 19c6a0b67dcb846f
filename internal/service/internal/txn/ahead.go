package txn

import (
	"context"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
)

// readTries bounds the work that a refused request costs in a league that keeps changing.
const readTries = 3

// Ahead is what was read of a league before its lock, for slow work that must not hold that.
type Ahead[T any] struct {
	Value T
	scope Scope
}

// ReadAhead runs fn on the league that a row of model M belongs to, for a known actor who may read it.
// It takes no snapshot. Every change gives the league a new revision, which is read first, so what
// fn reads agrees with itself if that revision still stands under the lock. If fn fails after
// the league has changed, it may have read half of that change, so it is run again.
func ReadAhead[M, T any](ctx context.Context, db *database.DB, actor auth.Actor, thing, id string, fn func(*Scope) (T, error)) (*Ahead[T], error) {
	switch {
	case actor.Anonymous():
		return nil, access.ErrSignIn
	case !ids.Valid(id):
		return nil, fault.NotFound(thing)
	}
	return Peek(ctx, db, func(tx *database.Tx) (*Ahead[T], error) {
		for try := 1; ; try++ {
			league, err := model.Take[model.League](tx.Where("id = (?)", model.WithFriendlies(tx.DB).Model(new(M)).Select("league_id").Where("id = ?", id)), thing)
			if err != nil {
				return nil, err
			}
			scope, err := admit(tx, actor, league)
			if err != nil {
				return nil, err
			}
			value, err := fn(scope)
			if err == nil || try == readTries || !changedSince(tx, league) {
				return &Ahead[T]{Value: value, scope: *scope}, err
			}
		}
	})
}

func changedSince(tx *database.Tx, read *model.League) bool {
	stands, err := model.Exists(atRevision(tx, read))
	return err == nil && !stands
}

func atRevision(tx *database.Tx, read *model.League) *gorm.DB {
	return tx.Model(&model.League{}).Where("id = ? AND revision = ?", read.ID, read.Revision)
}

// ChangeAfter is Change by the actor who read ahead. It tells fn whether what they read
// still stands; if not, fn must read it again.
func ChangeAfter[T, R any](ctx context.Context, db *database.DB, ahead *Ahead[T], fn func(e *Edit, stands bool) (R, error)) (R, error) {
	return Write(ctx, db, func(tx *database.Tx) (result R, err error) {
		scope := ahead.scope
		scope.Tx = tx
		stands, err := model.Exists(atRevision(tx, scope.League).Clauses(database.ForUpdate))
		switch {
		case err != nil:
			return result, err
		case stands:
			return edit(&scope, func(e *Edit) (R, error) { return fn(e, true) })
		}
		return ChangeIn(tx, scope.Actor, scope.League.ID, func(e *Edit) (R, error) { return fn(e, false) })
	})
}
