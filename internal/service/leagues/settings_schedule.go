package leagues

import (
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/league"
)

// A start outside these years is a slip of the keyboard.
const (
	earliestYear = 2000
	latestYear   = 2200
)

func (in SettingsInput) applySchedule(fields *validate.Fields, s *league.Settings) {
	set(&s.Rounds, in.Rounds)
	set(&s.OneDay, in.OneDay)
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
