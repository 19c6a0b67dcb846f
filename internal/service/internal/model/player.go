package model

import "time"

// Player is a person's entry in a league.
type Player struct {
	Listed
	ID       string
	LeagueID string
	PersonID string
	// Name is the person's as the league shows it, with any number, and StoredName is without. A query must join them in.
	Name       string `gorm:"->"`
	StoredName string `gorm:"->"`
	// Namesake is the number that tells the player from others of their name in the league, or 0.
	Namesake int
	Faction  string
	Side     string
	// Lot is the id that an imported player first had, by which the seed goes on drawing them.
	Lot string
	// JoinedRound is the first round for which the player could be paired.
	JoinedRound int
	Dropped     bool
	StandIn     bool
	CheckedIn   bool
	CreatedAt   time.Time
	// A Disqualified player is also Dropped. DroppedFirst means that they were so already, and stay so if it is undone.
	Disqualified, DroppedFirst bool
	// KeptTable is the table that the player has in every round, or 0 for none.
	KeptTable int
	// Seeding and GroupNumber are 0 for none. Everyone in a league with groups has one once it has begun.
	Seeding, GroupNumber int

	// IsTeam marks an entrant with members. It is called after them, unless it has an OwnName.
	IsTeam, OwnName bool
	// TeamID is the team that is paired in the player's place. One who has left it is Dropped, from LeftRound on.
	TeamID    *string
	Captain   bool
	LeftRound int
}

// EntryRound is the first round for someone who joins now. A round of open play
// pairs nobody, so there is no need to wait for the next.
func (l *League) EntryRound() int {
	if l.CurrentRound > 0 && l.Settings.OpenPlay(l.CurrentRound) {
		return l.CurrentRound
	}
	return l.CurrentRound + 1
}
