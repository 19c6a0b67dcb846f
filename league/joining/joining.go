// Package joining holds the use cases of joining a league or a store's staff, and leaving it.
package joining

import "github.com/muster/muster/internal/database"

// Service runs the package's use cases.
type Service struct {
	db *database.DB
}

// New returns the package's use cases.
func New(db *database.DB) *Service { return &Service{db: db} }
