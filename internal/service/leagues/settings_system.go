package leagues

import (
	"encoding/json"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// UnmarshalJSON takes the points that an input with a system leaves out from that system.
func (in *SettingsInput) UnmarshalJSON(data []byte) (err error) {
	type plain SettingsInput
	if err := json.Unmarshal(data, (*plain)(in)); err != nil || in.System == nil || in.Points == nil {
		return err
	}
	if preset, known := in.System.Settings(); known {
		*in.Points, err = preset.PointsIn(data)
	}
	return err
}

// withRuleset gives an input that changes the system that system's ruleset, unless it names its own.
func (in SettingsInput) withRuleset(s league.Settings) SettingsInput {
	if in.System != nil && *in.System != s.System && in.Ruleset == nil {
		if preset, known := in.System.Settings(); known {
			in.Ruleset = &preset.Ruleset
		}
	}
	return in
}

// applySystem comes before the settings that a system fills in. Naming the
// system that the league has fills in nothing, so its own changes to that stay.
func (in SettingsInput) applySystem(fields *validate.Fields, s *league.Settings) {
	if in.System != nil && *in.System != s.System {
		preset, known := in.System.Settings()
		if !known {
			preset = league.SystemSettings{System: *in.System, Points: scoring.DefaultScheme(), Tiebreaks: scoring.DefaultTiebreaks()}
		}
		s.Use(preset)
	}
	if _, known := s.System.Settings(); !known && s.System != "" {
		fields.Fail("system", "%.40q is not a system. Choose from %s.", s.System, list(league.Systems()))
	}
	if in.Scoring != nil {
		s.Scoring = in.Scoring.Over(s.Scoring)
	}
	if bad := s.Scoring.Check(); bad != nil {
		fields.Fail("scoring."+bad.Path, "%s", bad.Cause)
	}
}
