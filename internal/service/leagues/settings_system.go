package leagues

import (
	"encoding/json"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// UnmarshalJSON keeps the text of an input that has points, because only that tells which it leaves out.
func (in *SettingsInput) UnmarshalJSON(data []byte) error {
	type plain SettingsInput
	if err := json.Unmarshal(data, (*plain)(in)); err != nil || in.Points == nil {
		return err
	}
	in.sent = string(data)
	return nil
}

// applyPoints keeps the points that the input leaves out, in a league with a system. Any other gets the usual ones.
func (in SettingsInput) applyPoints(fields *validate.Fields, s *league.Settings) {
	if in.sent == "" || s.System == "" {
		set(&s.Points, in.Points)
		return
	}
	var err error
	if s.Points, err = (league.SystemSettings{Points: s.Points}).PointsIn([]byte(in.sent)); err != nil {
		fields.Fail("points", "%v.", err)
	}
}

// forGame takes from a preset what suits only Dust, or only miniatures, where the input names another game.
func (in SettingsInput) forGame(preset league.Settings) league.Settings {
	game := league.Settings{Ruleset: preset.Ruleset}
	set(&game.Ruleset, in.withRuleset(preset).Ruleset)
	if set(&game.System, in.System); game.HasRuleset() || in.System == nil {
		return preset
	}
	if in.Preset == league.DustTournament {
		preset.Weeks = nil
	}
	if !game.Terms().Miniatures {
		preset.Weeks, preset.Extras.Painted = nil, 0
	}
	return preset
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
