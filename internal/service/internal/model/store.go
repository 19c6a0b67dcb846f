package model

import "time"

// Store is a shop or club.
type Store struct {
	Listed
	ID        string
	Name      string
	TimeZone  string
	CreatedAt time.Time
}

// Staff lets an account run a store.
type Staff struct {
	StoreID   string `gorm:"primaryKey"`
	AccountID string `gorm:"primaryKey"`
	// IsOwner lets them decide who else is on the staff.
	IsOwner   bool
	CreatedAt time.Time
}

// TableName stops GORM from making a plural of it.
func (Staff) TableName() string { return "staff" }

// Person is someone who plays at a store.
type Person struct {
	Listed
	ID      string
	StoreID string
	// AccountID is set for staff who play, so that they are players in their own matches.
	AccountID *string
	Name      string
	// Email is empty unless the person wants mail. Several people may share one.
	Email string
	// EmailMakerID is the member of staff or the volunteer who gave the address, if one did.
	EmailMakerID *string
	EmailSource  EmailSource
	// IsTeam marks a row that is nobody, and only holds the name of the team that has the same id.
	IsTeam bool
	// WholeID is the person into whom this one has been merged, who is never a part themselves.
	WholeID   *string
	ErasedAt  *time.Time
	CreatedAt time.Time
}

// EmailSource is how a person's address was last changed. It is empty for one
// that came with their sign-up or import.
type EmailSource string

// The ways to change an address.
const (
	EmailByStaff EmailSource = "staff"
	EmailByLink  EmailSource = "link"
	// EmailByPhone is for a phone whose link an organiser was shown. It is most likely the player's.
	EmailByPhone EmailSource = "phone"
)

// AuditEntry records one change. It names people only by id, so that they can be erased.
type AuditEntry struct {
	Listed
	StoreID   string
	LeagueID  *string
	AccountID *string
	PersonID  *string
	Action    string
	SubjectID string
	Detail    string
	CreatedAt time.Time
}
