// Package notices holds the use cases of telling people what has happened: mail, webhooks, the digest and the calendar.
package notices

import "github.com/muster/muster/internal/database"

// Service runs the package's use cases.
type Service struct {
	db *database.DB
}

// New returns the package's use cases.
func New(db *database.DB) *Service { return &Service{db: db} }
