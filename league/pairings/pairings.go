// Package pairings holds the use cases of reshaping a round: previewing it, swapping players, and pairing its unplayed part again.
package pairings

import "github.com/muster/muster/internal/database"

// Service runs the package's use cases.
type Service struct {
	db *database.DB
}

// New returns the package's use cases.
func New(db *database.DB) *Service { return &Service{db: db} }
