// Package floor holds the use cases of a one-day event: the round clock, and results taken from paper slips.
package floor

import "github.com/muster/muster/internal/database"

// Service runs the package's use cases.
type Service struct {
	db *database.DB
}

// New returns the package's use cases.
func New(db *database.DB) *Service { return &Service{db: db} }
