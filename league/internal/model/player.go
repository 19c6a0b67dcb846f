package model

import "time"

// Player is a person's entry in a league.
type Player struct {
	Listed
	ID       string
	LeagueID string
	PersonID string
	// Name is the person's, where a query has joined it in.
	Name    string `gorm:"->"`
	Faction string
	// JoinedRound is the first round for which the player could be paired.
	JoinedRound int
	Dropped     bool
	StandIn     bool
	CheckedIn   bool
	CreatedAt   time.Time
}
