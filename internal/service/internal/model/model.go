// Package model holds the GORM models. The schema itself is in package
// migrations, and a model never leaves the service packages.
package model

import (
	"errors"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
)

// IDsPerQuery keeps a list of ids under the databases' limits on parameters.
const IDsPerQuery = 10_000

// Listed is embedded in the models that are listed page by page.
type Listed struct {
	// Seq is the order of creation, which the database assigns.
	Seq int64 `gorm:"->"`
}

// Position returns the row's place in its list.
func (l Listed) Position() int64 { return l.Seq }

// Find returns the row with that id, or a refusal that says there is no such thing.
// An id may be that of a friendly.
func Find[T any](query *gorm.DB, thing, id string) (*T, error) {
	if !ids.Valid(id) {
		return nil, fault.NotFound(thing)
	}
	return Take[T](WithFriendlies(query).Where("id = ?", id), thing)
}

// Take returns a row that query selects, or a refusal that says there is no such thing.
func Take[T any](query *gorm.DB, thing string) (*T, error) {
	var row T
	err := query.Take(&row).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return nil, fault.NotFound(thing)
	}
	if err != nil {
		return nil, err
	}
	return &row, nil
}

// Exists reports whether query selects any row.
func Exists(query *gorm.DB) (bool, error) {
	var found []int
	err := query.Select("1").Limit(1).Find(&found).Error
	return len(found) > 0, err
}

// Insert stores new rows, of which there may be none.
func Insert[T any](tx *gorm.DB, rows []T) error {
	if len(rows) == 0 {
		return nil
	}
	return tx.Create(&rows).Error
}

// Ref returns an optional reference to id, which is NULL where id is empty.
func Ref(id string) *string {
	if id == "" {
		return nil
	}
	return &id
}

// ID is the inverse of Ref.
func ID(ref *string) string {
	if ref == nil {
		return ""
	}
	return *ref
}
