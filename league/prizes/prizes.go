// Package prizes holds the use cases of store scoring beyond results: bonuses, entry fees, awards and ties.
package prizes

import "github.com/muster/muster/internal/database"

// Service runs the package's use cases.
type Service struct {
	db *database.DB
}

// New returns the package's use cases.
func New(db *database.DB) *Service { return &Service{db: db} }
