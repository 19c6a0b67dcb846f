package view

import (
	"time"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// Arrangement is what a match's players and staff need to get it played in time.
type Arrangement struct {
	Match      string            `json:"match"`
	Deadline   *time.Time        `json:"deadline,omitempty"`
	Extended   bool              `json:"extended" doc:"Whether staff have given this match longer than its round."`
	ConfirmsAt *time.Time        `json:"confirms_at,omitempty" doc:"The earliest that the report confirms itself."`
	RuledAt    *time.Time        `json:"ruled_at,omitempty" doc:"The earliest that the game, if still unplayed, gets the default ruling."`
	Forfeit    league.Forfeit    `json:"forfeit,omitempty" doc:"The ruling that stands, if the game was never played."`
	Seats      []ArrangementSeat `json:"seats"`
}

// ArrangementSeat is one player's part of an Arrangement.
type ArrangementSeat struct {
	Player  string          `json:"player"`
	Name    string          `json:"name"`
	Contact string          `json:"contact,omitempty" doc:"Shown to opponents until the match is final, and to staff."`
	TriedAt *time.Time      `json:"tried_at,omitempty" doc:"When they noted that they tried to arrange the game."`
	Note    string          `json:"note,omitempty"`
	Points  *scoring.Points `json:"points,omitempty" doc:"What the ruling on an unplayed game gave them."`
}

// Contact is how a player chooses to be reached by their opponents.
type Contact struct {
	Contact string `json:"contact" doc:"One line, such as a phone number or a Discord name. Empty shares nothing."`
}

// Schedule is a league's rounds after staff have moved them.
type Schedule struct {
	Schedule []ScheduledRound `json:"schedule"`
}
