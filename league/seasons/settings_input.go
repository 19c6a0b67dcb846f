package seasons

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/muster/muster/internal/check"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/league"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// A start outside these years is a slip of the keyboard.
const (
	earliestYear = 2000
	latestYear   = 2200
)

// SettingsInput names the settings to change. One left out keeps its value, or
// in a new league takes its default.
type SettingsInput struct {
	Name            *string             `json:"name,omitempty" doc:"Needed for a new league."`
	Ruleset         *string             `json:"ruleset,omitempty" doc:"Needed for a new league. With none, any game is run on results alone." example:"dust-warfare"`
	Visibility      *league.Visibility  `json:"visibility,omitempty" doc:"public (the default) or private."`
	Format          *league.Format      `json:"format,omitempty" doc:"swiss by default."`
	Rounds          *int                `json:"rounds,omitempty" doc:"6 by default."`
	RoundLength     *string             `json:"round_length,omitempty" doc:"Like 1w (the default), 3d, 2h, 150m or 5s."`
	StartsAt        *time.Time          `json:"starts_at,omitempty" doc:"When the schedule pairs round 1. Without it the organiser pairs."`
	ClearStart      bool                `json:"clear_start,omitempty" doc:"Removes starts_at."`
	Points          *scoring.Scheme     `json:"points,omitempty"`
	Tiebreaks       *[]scoring.Tiebreak `json:"tiebreaks,omitempty" doc:"In order; sos then esos by default."`
	Options         *battle.Options     `json:"options,omitempty" doc:"House rules. They judge the reports made from now on."`
	StaffSettleHeld *bool               `json:"staff_settle_held,omitempty" doc:"Stops players from accepting a held game as played."`
}

// over returns the settings that result from applying the input to s.
func (in SettingsInput) over(s league.Settings) (league.Settings, error) {
	var fields check.Fields
	if in.Ruleset != nil && *in.Ruleset != s.Ruleset {
		s.Ruleset, s.Options = *in.Ruleset, battle.Options{}
	}
	set(&s.Name, in.Name)
	set(&s.Visibility, in.Visibility)
	set(&s.Format, in.Format)
	set(&s.Rounds, in.Rounds)
	set(&s.Points, in.Points)
	set(&s.Tiebreaks, in.Tiebreaks)
	set(&s.Options, in.Options)
	set(&s.StaffSettleHeld, in.StaffSettleHeld)
	s.Name = fields.Name("name", s.Name)
	if s.Visibility != league.Public && s.Visibility != league.Private {
		fields.Fail("visibility", "Choose public or private.")
	}
	in.applySchedule(&fields, &s)
	checkScoring(&fields, &s)
	checkRules(&fields, &s)
	return s, fields.Err()
}

func set[T any](setting, value *T) {
	if value != nil {
		*setting = *value
	}
}

func (in SettingsInput) applySchedule(fields *check.Fields, s *league.Settings) {
	if s.Format != league.Swiss {
		fields.Fail("format", "%.40q is not a format. Choose %s.", s.Format, league.Swiss)
	}
	fields.Between("rounds", s.Rounds, 1, league.MaxRounds)
	if in.RoundLength != nil {
		if err := s.RoundLength.UnmarshalText([]byte(*in.RoundLength)); err != nil {
			fields.Fail("round_length", "%v.", err)
		}
	}
	switch {
	case in.StartsAt == nil && in.ClearStart:
		s.StartsAt = nil
	case in.StartsAt == nil:
	case in.ClearStart:
		fields.Fail("clear_start", "Give either a start or clear_start, not both.")
	case in.StartsAt.Year() < earliestYear || in.StartsAt.Year() > latestYear:
		fields.Fail("starts_at", "Give a date between the years %d and %d.", earliestYear, latestYear)
	default:
		s.StartsAt = new(database.Instant(*in.StartsAt))
	}
}

func checkScoring(fields *check.Fields, s *league.Settings) {
	if err := s.Points.Validate(); err != nil {
		fields.Fail("points", "%v.", err)
	}
	s.Tiebreaks = append([]scoring.Tiebreak{}, s.Tiebreaks...)
	for i, tiebreak := range s.Tiebreaks {
		switch {
		case !tiebreak.Valid():
			fields.Fail("tiebreaks", "%.40q is not a tiebreak. Choose from %s.", tiebreak, list(scoring.Tiebreaks()))
			return
		case slices.Contains(s.Tiebreaks[:i], tiebreak):
			fields.Fail("tiebreaks", "%s is listed twice.", tiebreak)
			return
		}
	}
}

func checkRules(fields *check.Fields, s *league.Settings) {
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
