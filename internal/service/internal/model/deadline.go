package model

import "time"

// Deadline returns when a match of a round that closes then must be played, or nil if it has none.
func (m *Match) Deadline(closesAt *time.Time) *time.Time {
	if m.Friendly {
		return nil
	}
	if m.ExtendedTo != nil && closesAt != nil && m.ExtendedTo.After(*closesAt) {
		return m.ExtendedTo
	}
	return closesAt
}

// Watch is how far the league has got with a match that nobody has settled.
type Watch struct {
	MatchID  string `gorm:"primaryKey"`
	LeagueID string
	// RemindedFor is the deadline that its players were last reminded of.
	RemindedFor *time.Time
	// DueAt is when it is to be settled for them. Served is how long a server had
	// been running, by SeenAt, in the last hours before that and since.
	DueAt  *time.Time
	SeenAt *time.Time
	Served time.Duration
}

// Benching marks a round that a player sits out for missing games, and not by choice.
type Benching struct {
	PlayerID string `gorm:"primaryKey"`
	Round    int    `gorm:"primaryKey;autoIncrement:false"`
	LeagueID string
}

// Attempt is a player's note that they tried to arrange a game.
type Attempt struct {
	MatchID   string `gorm:"primaryKey"`
	PlayerID  string `gorm:"primaryKey"`
	Note      string
	CreatedAt time.Time
}

// Contact is how a person chooses to be reached by their opponents.
type Contact struct {
	PersonID string `gorm:"primaryKey"`
	Contact  string
}
