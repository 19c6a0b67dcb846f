package transfer

import (
	"slices"
	"time"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/league"
)

// The types of the format_*.go files and this one are the file. Files outlive
// servers, so a key keeps its name and meaning, and a new key is optional. A
// change that an older Muster would misread needs the next league.FileVersion.

// document is a league file with everything else that the league holds. With
// only the keys of a league.File, it is a league of results alone. Its longest
// lists, "games", "friendlies" and "history", are read and written an element at a time.
type document struct {
	Version int    `json:"version"`
	ID      string `json:"id,omitempty"`
	league.Settings
	Seed         int64      `json:"seed"`
	TimeZone     string     `json:"time_zone,omitempty"`
	CreatedAt    time.Time  `json:"created_at,omitzero"`
	ClosedAt     *time.Time `json:"closed_at,omitempty"`
	EndedByStaff bool       `json:"ended_by_staff,omitempty"`
	ArchivedAt   *time.Time `json:"archived_at,omitempty"`

	Schedule []round  `json:"schedule,omitempty"`
	Players  []player `json:"players"`

	// Library is what the league uses of its store's cards and explanations.
	cardfile.Library

	Adjustments []adjustment `json:"adjustments,omitempty"`
	Decisions   []decision   `json:"decisions,omitempty"`
	Awards      []award      `json:"awards,omitempty"`

	People      []person     `json:"people,omitempty"`
	Staff       []colleague  `json:"staff,omitempty"`
	SignUpTerms *signUpTerms `json:"sign_up_terms,omitempty"`
	SignUps     []signUp     `json:"sign_ups,omitempty"`

	Alerts   []alert  `json:"alerts,omitempty"`
	Mentions []review `json:"mentions,omitempty"`
}

// reshaped reports whether the league is archived, has a round that waits for staff, or
// was finished early. A reader of version 1 knows none of these.
func (d *document) reshaped() bool {
	return d.ArchivedAt != nil || d.EndedByStaff || slices.ContainsFunc(d.Schedule, func(r round) bool {
		return r.HeldAt != nil || (d.ClosedAt != nil && r.PairedAt == nil)
	})
}

// round is one round, paired or still to come.
type round struct {
	Number   int        `json:"number"`
	OpensAt  *time.Time `json:"opens_at,omitempty"`
	ClosesAt *time.Time `json:"closes_at,omitempty"`
	PairedAt *time.Time `json:"paired_at,omitempty"`
	// Slot is how many round lengths after AnchorAt, or else the league's start, the round opens.
	Slot        int64      `json:"slot"`
	AnchorAt    *time.Time `json:"anchor_at,omitempty"`
	RemindedFor *time.Time `json:"reminded_for,omitempty"`
	HeldAt      *time.Time `json:"held_at,omitempty"`
	Notes       []string   `json:"notes,omitempty"`
	Clock       *clock     `json:"clock,omitempty"`
}

type clock struct {
	Minutes  int        `json:"minutes"`
	EndsAt   time.Time  `json:"ends_at"`
	PausedAt *time.Time `json:"paused_at,omitempty"`
}

// stamp is the id of something, and when it was made.
type stamp struct {
	ID string    `json:"id,omitempty"`
	At time.Time `json:"at,omitzero"`
}

type adjustment struct {
	stamp
	league.Adjustment
}

type decision struct {
	stamp
	league.Decision
}

type award struct {
	stamp
	league.Award
}

type alert struct {
	stamp
	Kind        string     `json:"kind"`
	Message     string     `json:"message"`
	DismissedAt *time.Time `json:"dismissed_at,omitempty"`
}

// entry is one line of the league's history.
type entry struct {
	At      time.Time `json:"at"`
	Action  string    `json:"action"`
	Subject string    `json:"subject,omitempty"`
	Detail  string    `json:"detail,omitempty"`
	Person  string    `json:"person,omitempty"`
	Staff   string    `json:"staff,omitempty"`
}
