package model

import (
	"time"

	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// Adjustment is a bonus or a penalty that staff gave.
type Adjustment struct {
	Listed
	ID        string
	LeagueID  string
	PlayerID  string
	Round     int
	Track     scoring.Track
	Points    scoring.Points
	Reason    string
	CreatedAt time.Time
}

// Decision is how staff settled a tie in a player's favour.
type Decision struct {
	Listed
	ID        string
	LeagueID  string
	Track     scoring.Track
	PlayerID  string
	OverIDs   []string `gorm:"column:over_ids;serializer:json"`
	Reason    string
	CreatedAt time.Time
}

// Award is a prize that staff gave by their own judgement.
type Award struct {
	Listed
	ID        string
	LeagueID  string
	PlayerID  string
	Title     string
	CreatedAt time.Time
}

// PaidFee records that a player has paid to enter.
type PaidFee struct {
	PlayerID string `gorm:"primaryKey"`
	LeagueID string
	PaidAt   time.Time
}

// GaveUp reports whether a seat conceded. A mark that a corrected result contradicts does not count.
func (s Seat) GaveUp() bool { return s.Conceded && s.Outcome == matches.Loss }
