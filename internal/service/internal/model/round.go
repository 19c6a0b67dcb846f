package model

import "time"

// Round is one round of a league, paired or still to come.
type Round struct {
	LeagueID string `gorm:"primaryKey"`
	Number   int    `gorm:"primaryKey;autoIncrement:false"`
	// Slot is how many round lengths after AnchorAt the round opens.
	Slot int64
	// AnchorAt is nil for the league's start, until staff move the season.
	AnchorAt *time.Time
	// RemindedFor is the deadline that players with no game of open play were last reminded of.
	RemindedFor *time.Time
	OpensAt     *time.Time
	ClosesAt    *time.Time
	PairedAt    *time.Time
	// HeldAt is when staff took the round back, or reopened a last round that has no
	// deadline. The schedule leaves to them what was due by then. Pairing clears it.
	HeldAt *time.Time
	// Shelved marks a round that staff have removed. It is kept for its holiday, in case they add it back.
	Shelved bool
	Notes   []string `gorm:"serializer:json"`
}

// Waits reports whether the round is overdue but is left for staff to pair. A later opening ends that.
func (r *Round) Waits() bool {
	return r.PairedAt == nil && r.HeldAt != nil && r.OpensAt != nil && !r.OpensAt.After(*r.HeldAt)
}

// Bye is a round in which a player earns points without a game.
type Bye struct {
	LeagueID string `gorm:"primaryKey"`
	Round    int    `gorm:"primaryKey;autoIncrement:false"`
	PlayerID string `gorm:"primaryKey"`
	Reason   string
	// Awarded marks a bye that staff gave, and the pairing did not.
	Awarded bool
	// BracketPlace is as in [Match].
	BracketPlace int
}
