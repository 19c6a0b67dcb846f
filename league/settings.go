package league

import (
	"time"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// NoRuleset runs any game on results alone, without battle logs.
const NoRuleset = "none"

// Visibility is who may read a league.
type Visibility string

// A Public league can be read by anyone; a Private one by its players and the store's staff.
const (
	Public  Visibility = "public"
	Private Visibility = "private"
)

// Status is how far a league has got.
type Status string

// A league is in Registration until its first round is paired, and Finished when
// its last round has closed and every match is final.
const (
	Registration Status = "registration"
	Running      Status = "running"
	Finished     Status = "finished"
)

// Settings is everything that an organiser chooses about a league.
type Settings struct {
	Name       string     `json:"name"`
	Visibility Visibility `json:"visibility"`
	Format     Format     `json:"format"`

	Rounds      int         `json:"rounds"`
	RoundLength RoundLength `json:"round_length"`
	// StartsAt is when the schedule pairs round 1. Without it the organiser pairs every round.
	StartsAt *time.Time `json:"starts_at,omitempty"`

	Points    scoring.Scheme     `json:"points"`
	Tiebreaks []scoring.Tiebreak `json:"tiebreaks"`

	// Ruleset and Options judge every battle log, whatever the log itself says.
	Ruleset string         `json:"ruleset"`
	Options battle.Options `json:"options"`
	// StaffSettleHeld stops players from accepting a held game as played.
	StaffSettleHeld bool `json:"staff_settle_held"`
}

// DefaultSettings describes a public six-week Swiss league, still without a name or ruleset.
func DefaultSettings() Settings {
	return Settings{
		Visibility:  Public,
		Format:      Swiss,
		Rounds:      6,
		RoundLength: RoundLength{count: 1, unit: 'w'},
		Points:      scoring.DefaultScheme(),
		Tiebreaks:   scoring.DefaultTiebreaks(),
	}
}
