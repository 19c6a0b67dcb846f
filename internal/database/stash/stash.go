// Package stash keeps what a browser will ask for again: an unsaved form, or the
// page that answered a post. Each item is encrypted with a secret that only that
// browser holds, so the database and its backups reveal nothing of it.
package stash

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/http/throttle"
)

const (
	// Lifetime is how long an item is kept.
	Lifetime = 7 * 24 * time.Hour
	// mostItems is how many are kept for one caller. Anonymous callers count as one.
	mostItems = 200
)

// Stash holds the items of every browser.
type Stash struct {
	db *database.DB
}

// New returns the stash in db.
func New(db *database.DB) *Stash { return &Stash{db: db} }

// Key finds and opens one item.
type Key struct {
	// Secret is the browser's, and Name tells its items apart.
	Secret, Name string
}

type item struct {
	ID        string
	Owner     string
	Sealed    []byte
	CreatedAt time.Time
}

func (item) TableName() string { return "stashed" }

// Put stores content in place of whatever the key held, and forgets the caller's oldest items beyond the limit.
func (s *Stash) Put(ctx context.Context, caller auth.Actor, key Key, content []byte) (err error) {
	defer fault.Step(&err, "stash a page or form")
	if err := throttle.Receipt(ctx, len(content)); err != nil {
		return err
	}
	box, err := key.box()
	if err != nil {
		return err
	}
	row := item{ID: key.id(), Owner: ownerOf(caller), Sealed: box.Seal(nil, nil, content, nil)}
	return s.db.Write(ctx, func(tx *database.Tx) error {
		newest := tx.Model(&item{}).Select("id").Where("owner = ?", row.Owner).Order("created_at DESC").Limit(mostItems - 1)
		if err := tx.Where("owner = ? AND id NOT IN (?)", row.Owner, newest).Delete(&item{}).Error; err != nil {
			return err
		}
		row.CreatedAt = tx.Now
		return tx.Clauses(clause.OnConflict{
			Columns: []clause.Column{{Name: "id"}}, DoUpdates: clause.AssignmentColumns([]string{"sealed", "created_at"}),
		}).Create(&row).Error
	})
}

// Get returns what the key holds, or nil.
func (s *Stash) Get(ctx context.Context, key Key) (content []byte, err error) {
	defer fault.Step(&err, "read a stashed page or form")
	var rows []item
	err = s.db.Peek(ctx, func(tx *database.Tx) error { return tx.Where("id = ?", key.id()).Find(&rows).Error })
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	box, err := key.box()
	if err != nil {
		return nil, err
	}
	return box.Open(nil, nil, rows[0].Sealed, nil)
}

// Drop forgets what the key holds. It looks first, because most keys hold nothing and a write waits its turn.
func (s *Stash) Drop(ctx context.Context, key Key) error {
	if content, err := s.Get(ctx, key); err != nil || content == nil {
		return err
	}
	return s.db.Write(ctx, func(tx *database.Tx) error { return tx.Where("id = ?", key.id()).Delete(&item{}).Error })
}

// Expire forgets the items that are older than their lifetime.
func Expire(tx *database.Tx) error {
	return tx.Where("created_at < ?", tx.Now.Add(-Lifetime)).Delete(&item{}).Error
}

func ownerOf(caller auth.Actor) string {
	if caller.Account == "" && len(caller.People) > 0 {
		return auth.HashToken(caller.People[0])
	}
	return auth.HashToken(caller.Account)
}

func (k Key) id() string { return hex.EncodeToString(k.derive("id")) }

func (k Key) box() (cipher.AEAD, error) {
	block, err := aes.NewCipher(k.derive("seal"))
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func (k Key) derive(purpose string) []byte {
	mac := hmac.New(sha256.New, []byte(k.Secret))
	mac.Write([]byte(purpose + " " + k.Name))
	return mac.Sum(nil)
}
