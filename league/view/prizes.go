package view

import (
	"time"

	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// NamedPlayer is a player's id with their name.
type NamedPlayer struct {
	Player string `json:"player"`
	Name   string `json:"name"`
}

// Adjustment is a bonus or, if negative, a penalty.
type Adjustment struct {
	ID string `json:"id"`
	NamedPlayer
	Round  int            `json:"round"`
	Table  scoring.Track  `json:"table"`
	Points scoring.Points `json:"points"`
	Reason string         `json:"reason"`
	At     time.Time      `json:"at"`
}

// Friendly is the gist of a [Match] that no round asked for, with the result that counts or else the latest reported.
type Friendly struct {
	ID         string         `json:"id"`
	Round      int            `json:"round"`
	Status     matches.Status `json:"status"`
	Void       bool           `json:"void,omitempty" doc:"Whether staff struck the game out."`
	Counts     bool           `json:"counts" doc:"As for a match."`
	Seats      []FriendlySeat `json:"seats"`
	Confirmed  bool           `json:"confirmed" doc:"Until it is, the game earns nothing."`
	MayConfirm bool           `json:"may_confirm"`
	MayRemove  bool           `json:"may_remove"`
}

// FriendlySeat is one player's side of a friendly.
type FriendlySeat struct {
	NamedPlayer
	Outcome matches.Outcome `json:"outcome"`
	Score   int             `json:"score"`
	Values  map[string]int  `json:"values,omitempty" doc:"The result's named figures."`
	Painted bool            `json:"painted"`
}

// PrizeList is who wins what, as things stand.
type PrizeList struct {
	Final     bool          `json:"final" doc:"Whether the league has finished, and no prize waits for a tie to be settled."`
	Prizes    []Prize       `json:"prizes" doc:"In order of precedence."`
	Decisions []TieDecision `json:"decisions" doc:"How ties were settled."`
}

// Prize is one line of the prize list.
type Prize struct {
	Title  string        `json:"title"`
	Table  scoring.Track `json:"table,omitempty" doc:"The table that decides it. Absent for an award."`
	Award  string        `json:"award,omitempty" doc:"The id of the award."`
	Winner *NamedPlayer  `json:"winner,omitempty"`
	Tied   []NamedPlayer `json:"tied" doc:"Those between whom staff must decide."`
	Note   string        `json:"note,omitempty" doc:"Why it was passed down or withheld."`
}

// Award is a prize that staff gave by their own judgement.
type Award struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	NamedPlayer
}

// TieDecision is how staff settled a tie.
type TieDecision struct {
	ID     string        `json:"id"`
	Table  scoring.Track `json:"table"`
	Winner NamedPlayer   `json:"winner"`
	Over   []NamedPlayer `json:"over"`
	Lapsed bool          `json:"lapsed" doc:"The standings have changed since, so it settles nothing."`
	Reason string        `json:"reason"`
	At     time.Time     `json:"at"`
}

// Fees is who has paid to enter a league.
type Fees struct {
	EntryFee string `json:"entry_fee"`
	Paid     int    `json:"paid" doc:"How many have paid."`
	Players  []Fee  `json:"players"`
}

// Fee is one player's entry fee.
type Fee struct {
	NamedPlayer
	Paid   bool       `json:"paid"`
	PaidAt *time.Time `json:"paid_at,omitempty"`
}
