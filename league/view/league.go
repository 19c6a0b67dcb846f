package view

import (
	"time"

	"github.com/muster/muster/league"
)

// LeagueSummary is a league in a list.
type LeagueSummary struct {
	ID    string `json:"id"`
	Store string `json:"store"`
	league.Settings
	TimeZone     string        `json:"time_zone"`
	Status       league.Status `json:"status"`
	CurrentRound int           `json:"current_round" doc:"The last round paired; 0 before the first."`
	TotalRounds  int           `json:"total_rounds" doc:"The rounds with those of a cut. Until round 1 it follows the number of players. A league that was finished early counts those that it reached."`
	Closed       bool          `json:"closed" doc:"Whether the last round has closed."`
	ClosedAt     *time.Time    `json:"closed_at,omitempty"`
	ArchivedAt   *time.Time    `json:"archived_at,omitempty" doc:"When staff put it away."`
}

// League is a league with its schedule.
type League struct {
	LeagueSummary
	StoreName string           `json:"store_name"`
	Players   int              `json:"player_count"`
	Schedule  []ScheduledRound `json:"schedule" doc:"Empty where the organiser pairs every round."`
	Viewer    Viewer           `json:"viewer"`
	// Revision changes whenever anything in the league does.
	Revision string `json:"-"`
}

// ScheduledRound is when a round is played.
type ScheduledRound struct {
	Number   int       `json:"number"`
	OpensAt  time.Time `json:"opens_at"`
	ClosesAt time.Time `json:"closes_at"`
	Waits    bool      `json:"waits,omitempty" doc:"Whether the schedule leaves it for staff to pair, as after they took it back."`
}

// Viewer is what the caller is to a league or a match.
type Viewer struct {
	Staff     bool   `json:"staff"`
	Volunteer bool   `json:"volunteer,omitempty" doc:"Whether the caller is staff for this league only."`
	Player    string `json:"player,omitempty" doc:"The id under which the caller is seated, if they play in it. In doubles it is their team's."`
	Member    string `json:"member,omitempty" doc:"The caller's own player id, if they are in a team."`
	Team      string `json:"team,omitempty"`
}

// Alert is something that Muster did or could not do, which the organiser should know.
type Alert struct {
	ID      string    `json:"id"`
	Kind    string    `json:"kind" example:"schedule_moved"`
	Message string    `json:"message"`
	At      time.Time `json:"at"`
}
