package model

import (
	"time"

	"github.com/muster/muster/internal/localtime"
	"github.com/muster/muster/league"
)

// League is one season. Its row is the lock on everything that belongs to it.
type League struct {
	Listed
	ID      string
	StoreID string
	// TimeZone is the store's when the league was made: published deadlines do not move with it.
	TimeZone string
	Settings league.Settings `gorm:"serializer:json"`
	Seed     int64
	// Visibility repeats the setting, for lists to filter on.
	Visibility   league.Visibility
	Status       league.Status
	CurrentRound int
	// ClosedAt is when the last round closed.
	ClosedAt *time.Time
	// Revision is random, not a count, so that a restored backup never repeats one.
	Revision  string
	CreatedAt time.Time
}

// Zone returns the clock that the league's days and weeks follow.
func (l *League) Zone() (*time.Location, error) { return localtime.Zone(l.TimeZone) }

// Player is a person's entry in a league.
type Player struct {
	Listed
	ID       string
	LeagueID string
	PersonID string
	// Name is the person's, where a query has joined it in.
	Name      string `gorm:"->"`
	Faction   string
	CreatedAt time.Time
}

// Round is one round of a league, paired or still to come.
type Round struct {
	LeagueID string `gorm:"primaryKey"`
	Number   int    `gorm:"primaryKey;autoIncrement:false"`
	// Slot is how many round lengths after the league's start the round opens.
	Slot     int64
	OpensAt  *time.Time
	ClosesAt *time.Time
	PairedAt *time.Time
	Notes    []string `gorm:"serializer:json"`
}

// Bye is a round in which a player earns points without a game.
type Bye struct {
	LeagueID string `gorm:"primaryKey"`
	Round    int    `gorm:"primaryKey;autoIncrement:false"`
	PlayerID string `gorm:"primaryKey"`
	Reason   string
}

// Alert is a message to a league's organisers.
type Alert struct {
	Listed
	ID          string
	LeagueID    string
	Kind        string
	Message     string
	CreatedAt   time.Time
	DismissedAt *time.Time
}
