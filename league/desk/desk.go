// Package desk holds the use cases of the organiser's queue, and corrections to results.
package desk

import "github.com/muster/muster/internal/database"

// Service runs the package's use cases.
type Service struct {
	db *database.DB
}

// New returns the package's use cases.
func New(db *database.DB) *Service { return &Service{db: db} }
