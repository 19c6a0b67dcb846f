package model

import (
	"time"

	"github.com/muster/muster/league/view"
)

// SignUpLink lets people enter a league by themselves, on its terms.
type SignUpLink struct {
	LeagueID string `gorm:"primaryKey"`
	Code     string
	IsOpen   bool
	// Capacity is 0 where there is no limit.
	Capacity int
	Approval bool
}

// SignUp is a person's request to play in a league.
type SignUp struct {
	Listed
	ID       string
	LeagueID string
	PersonID string
	// Name is the person's, where a query has joined it in.
	Name    string `gorm:"->"`
	Faction string
	Side    string
	// Team is the name of the one that they ask to be in.
	Team      string
	Status    view.SignUpStatus
	CreatedAt time.Time
}

// InvitationToken begins the kind of an invitation's tokens, and its id ends it.
// Whoever invites sees a token, which must not open another store's invitation.
const InvitationToken = "invitation:"

// RecoveryToken is exchanged once, for a new password or a new private link.
const RecoveryToken TokenKind = "recovery"
