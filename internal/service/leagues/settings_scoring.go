package leagues

import (
	"slices"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func (in SettingsInput) applyScoring(fields *validate.Fields, s *league.Settings) {
	in.applySystem(fields, s)
	in.applyPoints(fields, s)
	set(&s.Tiebreaks, in.Tiebreaks)
	set(&s.LateCredit, in.LateCredit)
	set(&s.MovBase, in.MovBase)
	fields.Between("mov_base", s.MovBase, 0, league.MaxScore)
	if err := s.LateCredit.Validate(); err != nil {
		fields.Fail("late_credit", "%v.", err)
	}
	if err := s.Points.Validate(); err != nil {
		fields.Fail("points", "%v.", err)
	}
	s.Tiebreaks = append([]scoring.Tiebreak{}, s.Tiebreaks...)
	for i, tiebreak := range s.Tiebreaks {
		switch {
		case !slices.Contains(s.Scoring.Tiebreaks(), tiebreak):
			fields.Fail("tiebreaks", "%.40q is not a tiebreak. Choose from %s.", tiebreak, list(s.Scoring.Tiebreaks()))
			return
		case slices.Contains(s.Tiebreaks[:i], tiebreak):
			fields.Fail("tiebreaks", "%s is listed twice.", tiebreak)
			return
		}
	}
}
