package model

import (
	"time"

	"github.com/muster/muster/internal/battlelog/play"
)

// TrackedGame is a game that its players enter as they play it.
type TrackedGame struct {
	MatchID  string `gorm:"primaryKey"`
	LeagueID string
	// Revision counts the taps that the game has taken, undoing included.
	Revision int
	// Log has no ruleset or options, which are the league's. Each side's id is its
	// player's, and there are no sides until the game starts.
	Log       play.Stored `gorm:"serializer:json"`
	UpdatedAt time.Time
}

// TrackedText is a TrackedGame whose log is left as the JSON that is stored.
type TrackedText struct {
	MatchID   string `gorm:"primaryKey"`
	LeagueID  string
	Revision  int
	Log       string
	UpdatedAt time.Time
}

// TableName is that of TrackedGame.
func (TrackedText) TableName() string { return "tracked_games" }

// Tap is the receipt for one change to a tracked game. It matters only to a retry.
type Tap struct {
	MatchID string `gorm:"primaryKey"`
	// ID is chosen by the client, and Digest stands for what it sent.
	ID     string `gorm:"primaryKey"`
	Digest string
}
