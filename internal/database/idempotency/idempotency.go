// Package idempotency makes a retried request harmless. The first attempt stores
// a receipt in the same transaction as its write, and a repeat gets the result
// from that receipt.
package idempotency

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/http/throttle"
)

// lifetime is how long a key is remembered.
const lifetime = 48 * time.Hour

// Request identifies one attempt at a write.
type Request struct {
	Caller auth.Actor
	// Key is chosen by the caller. Without one, every attempt is a new request.
	Key string
	// Content is everything that was asked for: the route and the body.
	Content []byte
	// Body follows Content. It is apart so that a large one need not be copied.
	Body []byte
}

// Receipts looks up the results of earlier requests.
type Receipts struct {
	db *database.DB
}

// New returns the receipts kept in db.
func New(db *database.DB) *Receipts { return &Receipts{db: db} }

type receipt struct {
	ID          string
	Fingerprint string
	Result      string
	CreatedAt   time.Time
}

type pendingKey struct{}

var errKeyReused = fault.New(http.StatusUnprocessableEntity, "idempotency_key_reused",
	"This Idempotency-Key was already used for a different request.")

// Once calls write, unless the same request has succeeded before; then it returns
// that result, less any secret. The transaction of write must call Record.
func Once[T any](ctx context.Context, r *Receipts, request Request, write func(context.Context) (T, error)) (T, error) {
	if request.Key == "" {
		return write(ctx)
	}
	pending := request.receipt()
	if earlier, found, err := replay[T](ctx, r.db, pending); found || err != nil {
		return earlier, err
	}
	result, err := write(context.WithValue(ctx, pendingKey{}, pending))
	if err != nil {
		// The write may have failed because a concurrent copy of this request committed first, so look for its receipt.
		// If an outage prevents that, report the outage, since the write's own error might be misleading.
		if earlier, found, replayErr := replay[T](ctx, r.db, pending); found || fault.Passing(replayErr) {
			return earlier, replayErr
		}
	}
	return result, err
}

// Record stores the result of the request that ctx belongs to, if that has a key.
// A result that holds secrets must have a method WithoutSecrets() T.
func Record[T any](ctx context.Context, tx *database.Tx, result T) error {
	pending, ok := ctx.Value(pendingKey{}).(receipt)
	if !ok {
		return nil
	}
	if secretive, ok := any(result).(interface{ WithoutSecrets() T }); ok {
		result = secretive.WithoutSecrets()
	}
	encoded, err := json.Marshal(result)
	if err != nil {
		return err
	}
	if err := throttle.Receipt(ctx, len(encoded)); err != nil {
		return err
	}
	pending.Result, pending.CreatedAt = string(encoded), tx.Now
	return tx.Create(&pending).Error
}

// Unkeyed returns a context whose writes leave no receipt, for a use case of several transactions that knows its own repeats.
func Unkeyed(ctx context.Context) context.Context { return context.WithValue(ctx, pendingKey{}, nil) }

// Expire forgets the keys that are older than their lifetime.
func Expire(tx *database.Tx) error {
	return tx.Where("created_at < ?", tx.Now.Add(-lifetime)).Delete(&receipt{}).Error
}

// Void empties the receipts whose results hold any of the ids. Their keys stay
// used, so a late retry is refused and does not bring back what was erased.
func Void(tx *database.Tx, ids []string) error {
	for _, id := range ids {
		err := tx.Model(&receipt{}).Where("result LIKE ?", "%"+id+"%").Select("fingerprint", "result").Updates(&receipt{}).Error
		if err != nil {
			return err
		}
	}
	return nil
}

func replay[T any](ctx context.Context, db *database.DB, pending receipt) (result T, found bool, err error) {
	var stored []receipt
	err = db.Peek(ctx, func(tx *database.Tx) error { return tx.Where("id = ?", pending.ID).Find(&stored).Error })
	switch {
	case err != nil || len(stored) == 0:
		return result, false, err
	case stored[0].Fingerprint != pending.Fingerprint:
		return result, true, errKeyReused
	}
	err = json.Unmarshal([]byte(stored[0].Result), &result)
	return result, true, err
}

// receipt signs the content with the key and stores the key only hashed, so that
// a receipt is no help in guessing a password that the content held.
func (r Request) receipt() receipt {
	signature := hmac.New(sha256.New, []byte(r.Key))
	signature.Write(r.Content)
	signature.Write(r.Body)
	caller := r.Caller.Account + "/" + strings.Join(slices.Sorted(slices.Values(r.Caller.People)), ",")
	return receipt{ID: auth.HashToken(caller + "/" + r.Key), Fingerprint: hex.EncodeToString(signature.Sum(nil))}
}
