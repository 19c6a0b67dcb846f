package leagues

import (
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches/pairing"
)

// maxWeeklyCap bounds the games that players can start by themselves.
const maxWeeklyCap = 50

func (in SettingsInput) applyFormat(fields *validate.Fields, s *league.Settings) {
	// A league that becomes a round robin starts with this on. One that already is keeps what it has.
	s.OmitEarlyLeavers = s.OmitEarlyLeavers || s.Format.Stage().Meetings == 0
	set(&s.Format, in.Format)
	set(&s.OmitEarlyLeavers, in.OmitEarlyLeavers)
	s.OmitEarlyLeavers = s.OmitEarlyLeavers && s.Format.Stage().Meetings > 0
	set(&s.OddField, in.OddField)
	set(&s.Cut, in.Cut)
	set(&s.WeeklyCap, in.WeeklyCap)
	if !s.Format.Valid() {
		fields.Fail("format", "%.40q is not a format. Choose from %s.", s.Format, list(league.Formats()))
	}
	if !s.OddField.Valid() {
		fields.Fail("odd_field", "%.40q is not a way to even a field. Choose from %s.", s.OddField, list(league.OddFields()))
	}
	fields.Between("weekly_cap", s.WeeklyCap, 1, maxWeeklyCap)
	switch {
	case s.Cut == 0:
	case s.Format.Stage().Bracket:
		fields.Fail("cut", "Single elimination is a bracket from the start, so it has no cut.")
	case s.Cut < 2 || s.Cut > league.MaxPlayers:
		fields.Fail("cut", "A cut takes 2 to %d players, or 0 for none.", league.MaxPlayers)
	case !s.RoundsFollowField() && s.Rounds+pairing.BracketRounds(s.Cut) > league.MaxRounds:
		fields.Fail("cut", "With this cut the league would take more than %d rounds.", league.MaxRounds)
	}
}
