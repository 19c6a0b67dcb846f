package leagues

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/league"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// SettingsInput names the settings to change. One left out keeps its value, or
// in a new league takes its default.
type SettingsInput struct {
	// sent is the JSON of an input that has points.
	sent string

	Name             *string             `json:"name,omitempty" doc:"Needed for a new league."`
	Ruleset          *string             `json:"ruleset,omitempty" doc:"Needed for a new league that has no system. With none, any game is run on results alone." example:"dust-warfare"`
	Visibility       *league.Visibility  `json:"visibility,omitempty" doc:"public (the default) or private."`
	Format           *league.Format      `json:"format,omitempty" doc:"swiss (the default), round_robin, double_round_robin, open, elimination or double_elimination."`
	TableSize        *int                `json:"table_size,omitempty" doc:"How many players share a game, 2 to 8. With 0, the default, it is the system's: 4 for commander, and otherwise 2. A change applies from the next round."`
	OddField         *league.OddField    `json:"odd_field,omitempty" doc:"What an odd number of players gets: bye (the default), stand_in or three_way."`
	Cut              *int                `json:"cut,omitempty" doc:"How many of the best go on to a bracket after the rounds; 0 (the default) for no cut."`
	CutFormat        *league.Format      `json:"cut_format,omitempty" doc:"How the cut is played: elimination (the default) or double_elimination."`
	ThirdPlace       *bool               `json:"third_place,omitempty" doc:"Has the losers of a single elimination's semi-finals play for third place."`
	Groups           *int                `json:"groups,omitempty" doc:"How many groups the rounds of Swiss or a round robin are played in; 0 (the default) for one field. A cut takes the best of each."`
	WeeklyCap        *int                `json:"weekly_cap,omitempty" doc:"In open play, the most games for one player in a round; 2 by default."`
	OmitEarlyLeavers *bool               `json:"omit_early_leavers,omitempty" doc:"In a round robin, leaves out the games of a player who drops with fewer than half completed. True by default; other formats ignore it."`
	Teams            *league.TeamRules   `json:"teams,omitempty" doc:"Makes the entrants doubles or squads. Replaces all of these rules; round 1 fixes play and size."`
	OneDay           *bool               `json:"one_day,omitempty" doc:"Makes it a tournament, at which staff pair each round, from those checked in."`
	AcrossSides      *bool               `json:"across_sides,omitempty" doc:"In Swiss, pairs players of different sides before anything but the number of games and byes. The system bolt_action turns it on."`
	Sides            *[]string           `json:"sides,omitempty" doc:"The sides that players choose from, such as Axis and Allies. A player with no side, whose faction is one of these, joins it."`
	Rounds           *int                `json:"rounds,omitempty" doc:"6 by default, not counting a cut. After the start it is never below the rounds paired. A round robin or an elimination takes it from the number of players, and only a round robin can then be given another."`
	RoundLength      *string             `json:"round_length,omitempty" doc:"Like 1w (the default), 3d, 2h, 150m or 5s."`
	StartsAt         *time.Time          `json:"starts_at,omitempty" doc:"When the schedule pairs round 1. Without it the organiser pairs. With one_day it only tells players when to come."`
	ClearStart       bool                `json:"clear_start,omitempty" doc:"Removes starts_at."`
	TimeZone         *string             `json:"time_zone,omitempty" doc:"An IANA name; the store's by default. After a change, the start and the deadlines keep their times of day." example:"Europe/London"`
	Deadlines        *DeadlinesInput     `json:"deadlines,omitempty"`
	System           *league.System      `json:"system,omitempty" doc:"A game's preset. Choosing one fills in whatever is not sent of scoring, points and tiebreaks, and of the ruleset until round 1 is paired."`
	Scoring          *scoring.System     `json:"scoring,omitempty" doc:"What a result consists of, and earns. Each key that is sent replaces the league's. A figure that some result has is never dropped, but retired."`
	Points           *scoring.Scheme     `json:"points,omitempty" doc:"In a league with a system, those that are left out keep their value."`
	Tiebreaks        *[]scoring.Tiebreak `json:"tiebreaks,omitempty" doc:"In order; sos then esos by default. The key of a figure is one too."`
	LateCredit       *scoring.Points     `json:"late_credit,omitempty" doc:"What a late joiner earns for each round missed; 0 by default."`
	MovBase          *int                `json:"mov_base,omitempty" doc:"For the tiebreak mov; 100 by default."`
	Options          *battle.Options     `json:"options,omitempty" doc:"House rules. They judge the reports made from now on. warn lists the rules that only warn, and score says what a game's score counts."`
	StaffSettleHeld  *bool               `json:"staff_settle_held,omitempty" doc:"Stops players from accepting a held game as played."`

	Extras *scoring.Extras    `json:"extras,omitempty" doc:"Replaces all of these. played and new_opponent are game points for a game, and painted is hobby points. round_cap, hobby_round_cap, hobby_cap and best_rounds limit them, unless 0. min_games qualifies for a prize. concessions is full (the default), result or nothing; friendlies is nothing (the default), bonuses or full."`
	Prizes *league.PrizeRules `json:"prizes,omitempty" doc:"Replaces all of these: how many places win (3 by default), whether it is one_each, and the entry_fee as text."`
	Weeks  *[]league.Week     `json:"weeks,omitempty" doc:"Each round's army size and scenario. Replaces the list."`
	Lists  *league.ListRules  `json:"lists,omitempty" doc:"When army lists are locked and shown. Replaces all of these rules."`

	Preset      league.Preset `json:"preset,omitempty" doc:"Starts a new league from store_league, escalation or dust_tournament. It then needs only a name, and any other setting sent replaces the preset's."`
	CopyFrom    string        `json:"copy_from,omitempty" doc:"Starts a new league from the settings of another of the store's, less its name and start."`
	CopyPlayers bool          `json:"copy_players,omitempty" doc:"With copy_from: enters its players too, less those who dropped."`
}

// CheckSettings tidies settings that come whole, as from a file, or refuses them as it would an input.
func CheckSettings(s league.Settings) (league.Settings, error) {
	return SettingsInput{StartsAt: s.StartsAt, Deadlines: &DeadlinesInput{}, Weeks: &s.Weeks}.over(s)
}

// over returns the settings that result from applying the input to s.
func (in SettingsInput) over(s league.Settings) (league.Settings, error) {
	var fields validate.Fields
	before := s
	if in.Ruleset != nil && *in.Ruleset != s.Ruleset {
		s.Ruleset, s.Options = *in.Ruleset, battle.Options{}
	}
	set(&s.Name, in.Name)
	set(&s.Visibility, in.Visibility)
	set(&s.Options, in.Options)
	set(&s.StaffSettleHeld, in.StaffSettleHeld)
	s.Name = fields.Name("name", s.Name)
	if s.Visibility != league.Public && s.Visibility != league.Private {
		fields.Fail("visibility", "Choose public or private.")
	}
	if in.Rounds != nil && *in.Rounds != s.Rounds {
		s.Weeks = weeksResized(s, *in.Rounds)
	}
	in.applySchedule(&fields, &s)
	in.Deadlines.apply(&fields, &s.Deadlines)
	in.applyFormat(&fields, &s)
	in.applyScoring(&fields, &s)
	in.applyTableSize(&fields, &s)
	in.applySides(&fields, &s, before)
	in.applyPrizes(&fields, &s)
	in.applyLists(&fields, &s)
	checkRules(&fields, &s)
	for _, conflict := range s.Conflicts() {
		fields.Fail(conflict.Key, "%s", conflict.Cause)
	}
	return s, fields.Err()
}

func set[T any](setting, value *T) {
	if value != nil {
		*setting = *value
	}
}

func checkRules(fields *validate.Fields, s *league.Settings) {
	known := []string{league.NoRuleset}
	for _, ruleset := range rules.Rulesets() {
		known = append(known, ruleset.ID)
	}
	switch {
	case s.Ruleset == "":
		fields.Fail("ruleset", "Choose a ruleset: %s.", list(known))
	case !slices.Contains(known, s.Ruleset):
		fields.Fail("ruleset", "%.40q is not a ruleset. Choose from %s.", s.Ruleset, list(known))
	case s.Ruleset == league.NoRuleset:
		s.Options = battle.Options{}
	default:
		err := rules.CheckOptions(s.Ruleset, s.Options)
		if problem, ok := errors.AsType[*battle.InputError](err); ok && problem.Path != "" {
			fields.Fail(problem.Path, "%s", problem.Message)
		} else if err != nil {
			fields.Fail("options", "%v", err)
		}
	}
}

func list[S ~string](names []S) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, ", ")
}
