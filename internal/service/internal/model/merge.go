package model

import (
	"time"

	"gorm.io/gorm"
)

// Merge records that one person was made part of another, with what it takes to undo that.
type Merge struct {
	Listed
	ID string
	// PersonID was merged into IntoID, who may since have been merged into somebody else.
	PersonID, IntoID string
	// Prior is the JSON of what the merge changed.
	Prior     string
	CreatedAt time.Time
}

// WithParts selects the ids of some people, given as a list or a query, and of everyone who has been
// merged into them. A part keeps their own links and address, so whatever ends those must reach them.
func WithParts[IDs []string | *gorm.DB](tx *gorm.DB, personIDs IDs) *gorm.DB {
	return tx.Model(&Person{}).Select("id").Where("id IN (?) OR whole_id IN (?)", personIDs, personIDs)
}

// WholeOf returns the SQL for the id of the person whom a column's person is now part of, or else their own.
func WholeOf(column string) string {
	return "COALESCE((SELECT parts.whole_id FROM people parts WHERE parts.id = " + column + "), " + column + ")"
}
