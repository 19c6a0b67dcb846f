// Package attendance holds the use cases of who is there to be paired: drops, absences, check-in, awarded byes and avoid lists.
package attendance

import "github.com/muster/muster/internal/database"

// Service runs the package's use cases.
type Service struct {
	db *database.DB
}

// New returns the package's use cases.
func New(db *database.DB) *Service { return &Service{db: db} }
