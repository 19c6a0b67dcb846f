package league

import (
	"time"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// NoRuleset runs any game on results alone, without battle logs.
const NoRuleset = "none"

// HasRuleset reports whether the league's games can carry battle logs, and its lists hold unit cards.
func (s Settings) HasRuleset() bool { return s.Ruleset != NoRuleset }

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

// Settings is everything that an organiser chooses about a league. The server stores it as JSON
// and decodes that over [DefaultSettings], so a new setting needs no migration. A field may be
// omitempty or omitzero only if its default is its zero value.
type Settings struct {
	Name       string     `json:"name"`
	Visibility Visibility `json:"visibility"`
	Format     Format     `json:"format"`

	// TableSize is how many players share a game, or 0 for two. [Settings.Seats] gives the number.
	TableSize int      `json:"table_size,omitempty" doc:"How many players share a game; 2 if it is left out."`
	OddField  OddField `json:"odd_field"`
	// Cut is the size of the bracket that follows the Rounds, or 0 for none.
	Cut int `json:"cut"`
	// CutFormat, ThirdPlace and Groups are as in [File].
	CutFormat  Format `json:"cut_format,omitempty"`
	ThirdPlace bool   `json:"third_place,omitempty"`
	Groups     int    `json:"groups,omitempty"`
	// WeeklyCap is the most games that a player may have in one round of open play.
	WeeklyCap int `json:"weekly_cap"`
	// OmitEarlyLeavers has a round robin leave out the games of [File.EarlyLeavers]. It is false in
	// other formats, and in [DefaultSettings], because a league stored without it counts those games.
	OmitEarlyLeavers bool `json:"omit_early_leavers,omitempty"`
	// AcrossSides and Sides are as in [File].
	AcrossSides *bool    `json:"across_sides,omitempty" doc:"Whether players of different sides are paired, even if that is a rematch."`
	Sides       []string `json:"sides,omitzero" doc:"The sides that players choose from."`
	// Teams makes the league's entrants doubles or squads.
	Teams TeamRules `json:"teams,omitzero"`
	// OneDay makes the league a tournament: it has no schedule, and pairs only those checked in.
	OneDay bool `json:"one_day"`

	// Rounds is the number of rounds before any cut. A round robin or an elimination
	// replaces it, when round 1 is paired, with the number that its players need.
	Rounds int `json:"rounds"`
	// Resized marks a round robin that staff have given fewer or more Rounds than its players need.
	Resized     bool        `json:"resized,omitempty" doc:"Whether a round robin has fewer or more rounds than its players need."`
	RoundLength RoundLength `json:"round_length"`
	// StartsAt is when the schedule pairs round 1. Without it the organiser pairs every round,
	// as they do at a one-day event, where it only tells players when to come.
	StartsAt *time.Time `json:"starts_at,omitempty"`
	// Deadlines is what the league does by itself about late games.
	Deadlines Deadlines `json:"deadlines"`

	// System names the preset that Scoring, Points and Tiebreaks began as, if there was one.
	System    System             `json:"system,omitempty"`
	Scoring   scoring.System     `json:"scoring,omitzero"`
	Points    scoring.Scheme     `json:"points"`
	Tiebreaks []scoring.Tiebreak `json:"tiebreaks"`
	// LateCredit is what a late joiner earns for each round that they missed.
	LateCredit scoring.Points `json:"late_credit"`
	// MovBase is what each game starts from in the [scoring.MOV] tiebreak.
	MovBase int `json:"mov_base"`

	// Extras are the rules for points beyond results.
	Extras scoring.Extras `json:"extras"`
	Prizes PrizeRules     `json:"prizes"`
	// Weeks has the rounds that have an army size or a scenario, in order.
	Weeks []Week `json:"weeks,omitempty"`
	// Lists says when army lists are locked and shown.
	Lists ListRules `json:"lists,omitzero"`

	// Ruleset and Options judge every battle log, whatever the log itself says.
	Ruleset string         `json:"ruleset"`
	Options battle.Options `json:"options"`
	// StaffSettleHeld stops players from accepting a held game as played.
	StaffSettleHeld bool `json:"staff_settle_held"`
}

// Scheduled reports whether rounds are paired by the clock, and have deadlines.
func (s Settings) Scheduled() bool { return s.StartsAt != nil && !s.OneDay }

// DefaultSettings describes a public six-week Swiss league, still without a name or ruleset.
func DefaultSettings() Settings {
	return Settings{
		Visibility:  Public,
		Format:      Swiss,
		OddField:    OddBye,
		WeeklyCap:   2,
		MovBase:     scoring.DefaultMovBase,
		Rounds:      6,
		RoundLength: RoundLength{count: 1, unit: 'w'},
		Deadlines:   defaultDeadlines(),
		Points:      scoring.DefaultScheme(),
		Tiebreaks:   scoring.DefaultTiebreaks(),
	}
}
