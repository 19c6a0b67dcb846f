package model

import "time"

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
