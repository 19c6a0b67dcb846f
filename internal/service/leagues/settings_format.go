package leagues

import (
	"cmp"
	"strings"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/league"
)

// maxWeeklyCap bounds the games that players can start by themselves.
const maxWeeklyCap = 50

// applyStages leaves each default at zero, so that a league which uses none of these is a file that any Muster reads.
func (in SettingsInput) applyStages(fields *validate.Fields, s *league.Settings) {
	if !s.HasBracket() {
		// What only shaped the cut goes with it, unless it is asked for again.
		s.CutFormat, s.ThirdPlace = "", false
	}
	set(&s.CutFormat, in.CutFormat)
	set(&s.ThirdPlace, in.ThirdPlace)
	set(&s.Groups, in.Groups)
	fields.Between("groups", s.Groups, 0, league.MaxGroups)
	if stage := s.CutFormat.Stage(); stage.Bracket && !stage.SecondChance {
		s.CutFormat = ""
	}
	if s.Groups == 1 {
		s.Groups = 0
	}
}

func (in SettingsInput) applyFormat(fields *validate.Fields, s *league.Settings) {
	// A league that becomes a round robin starts with this on. One that already is keeps what it has.
	s.OmitEarlyLeavers = s.OmitEarlyLeavers || s.Format.Stage().Meetings == 0
	set(&s.Format, in.Format)
	set(&s.OmitEarlyLeavers, in.OmitEarlyLeavers)
	s.OmitEarlyLeavers = s.OmitEarlyLeavers && s.Format.Stage().Meetings > 0
	set(&s.OddField, in.OddField)
	set(&s.Cut, in.Cut)
	set(&s.Teams, in.Teams)
	if bad := s.Teams.Check(); bad != nil {
		fields.Fail(bad.Place, "%s.", strings.ToUpper(bad.Cause[:1])+bad.Cause[1:])
	}
	in.applyStages(fields, s)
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
		fields.Fail("cut", "An elimination is a bracket from the start, so it has no cut.")
	case s.Cut < 2 || s.Cut > league.MaxPlayers:
		fields.Fail("cut", "A cut takes 2 to %d players, or 0 for none.", league.MaxPlayers)
	case !s.RoundsFollowField() && s.Rounds+s.MostCutRounds() > league.MaxRounds:
		fields.Fail("cut", "With this cut the league would take more than %d rounds.", league.MaxRounds)
	}
}

// applyTableSize comes after the system, which fills it in.
func (in SettingsInput) applyTableSize(fields *validate.Fields, s *league.Settings) {
	set(&s.TableSize, in.TableSize)
	preset, _ := s.System.Settings()
	if s.TableSize = cmp.Or(s.TableSize, preset.TableSize); s.TableSize != 0 {
		fields.Between("table_size", s.TableSize, 2, league.MaxSeats)
	}
}

// withTableSize keeps a league that is under way at its size of table when the input changes its system, unless the input names one.
func (in SettingsInput) withTableSize(s league.Settings) SettingsInput {
	if in.System != nil && in.TableSize == nil {
		if preset, _ := in.System.Settings(); *in.System != s.System && preset.TableSize != s.TableSize {
			in.TableSize = new(s.Seats())
		}
	}
	return in
}
