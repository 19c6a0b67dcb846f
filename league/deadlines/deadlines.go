// Package deadlines holds the use cases of games that are running out of time: reminders, extensions and default rulings.
package deadlines

import "github.com/muster/muster/internal/database"

// Service runs the package's use cases.
type Service struct {
	db *database.DB
}

// New returns the package's use cases.
func New(db *database.DB) *Service { return &Service{db: db} }
