package leagues

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/league"
)

const maxScenario = 300

func (in SettingsInput) applyPrizes(fields *validate.Fields, s *league.Settings) {
	set(&s.Extras, in.Extras)
	set(&s.Prizes, in.Prizes)
	for key, cause := range s.Extras.Faults {
		fields.Fail("extras."+key, "This %s.", cause)
	}
	fields.Between("prizes.places", s.Prizes.PlaceCount(), 0, league.MaxPrizePlaces)
	s.Prizes.EntryFee = fields.Line("prizes.entry_fee", s.Prizes.EntryFee, validate.MaxName)
	if in.Weeks != nil {
		s.Weeks = checkWeeks(fields, *in.Weeks)
	}
}

// checkWeeks returns those of the weeks that say something, in order.
func checkWeeks(fields *validate.Fields, given []league.Week) (weeks []league.Week) {
	if len(given) > league.MaxRounds {
		fields.Fail("weeks", "A league has at most %d rounds.", league.MaxRounds)
		return nil
	}
	for i, week := range given {
		place := fmt.Sprintf("weeks[%d].", i)
		fields.Between(place+"round", week.Round, 1, league.MaxRounds)
		fields.Between(place+"army_points", week.ArmyPoints, 0, league.MaxArmyPoints)
		week.Scenario = fields.Line(place+"scenario", week.Scenario, maxScenario)
		if slices.ContainsFunc(given[:i], func(w league.Week) bool { return w.Round == week.Round }) {
			fields.Fail(place+"round", "Round %d is listed twice.", week.Round)
		}
		if week != (league.Week{Round: week.Round}) {
			weeks = append(weeks, week)
		}
	}
	slices.SortFunc(weeks, func(a, b league.Week) int { return a.Round - b.Round })
	return weeks
}
