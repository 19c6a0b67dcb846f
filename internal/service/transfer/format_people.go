package transfer

import (
	"time"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

type player struct {
	league.Player
	membership
	Members []player `json:"members,omitempty"`
	// place is where the player is in a file that is being read.
	place string

	Person    string     `json:"person,omitempty"`
	EnteredAt time.Time  `json:"entered_at,omitzero"`
	CheckedIn bool       `json:"checked_in,omitempty"`
	PaidAt    *time.Time `json:"paid_at,omitempty"`
	// DroppedFirst marks a disqualified player who had dropped before that.
	DroppedFirst bool `json:"dropped_first,omitempty"`
	// Missed are those of the Absent rounds that the player did not ask to sit out.
	Missed []int `json:"missed,omitempty"`
	// Benched are the rounds that the player was sat out of for missing games.
	Benched     []int `json:"benched,omitempty"`
	AwardedByes []int `json:"awarded_byes,omitempty"`

	Lists     []armyList `json:"lists,omitempty"`
	ListLocks []listLock `json:"list_locks,omitempty"`
}

// person is someone who plays in the league, asked to, or appears in its history.
type person struct {
	stamp
	// Name is left out for a player, whose entry has it.
	Name    string `json:"name,omitempty"`
	Email   string `json:"email,omitempty"`
	Contact string `json:"contact,omitempty"`
	// Muted are the topics about which they want no mail.
	Muted    []view.Topic    `json:"muted,omitempty"`
	Staff    string          `json:"staff,omitempty"`
	ErasedAt *time.Time      `json:"erased_at,omitempty"`
	Earlier  []earlierDetail `json:"earlier,omitempty"`
}

// colleague is a member of staff, or a volunteer, whom the file mentions.
type colleague struct {
	ID    string `json:"id"`
	Name  string `json:"name,omitempty"`
	Email string `json:"email"`
}

type signUpTerms struct {
	Open     bool `json:"open"`
	Capacity int  `json:"capacity,omitempty"`
	Approval bool `json:"approval,omitempty"`
}

type signUp struct {
	stamp
	Person  string            `json:"person"`
	Faction string            `json:"faction,omitempty"`
	Side    string            `json:"side,omitempty"`
	Team    string            `json:"team,omitempty"`
	Status  view.SignUpStatus `json:"status"`
}
