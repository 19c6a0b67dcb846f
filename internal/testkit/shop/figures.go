package shop

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// OfSystem is the settings of a league of a game that has no ruleset.
func OfSystem(system league.System) leagues.SettingsInput {
	return leagues.SettingsInput{System: &system, Ruleset: new(league.NoRuleset)}
}

// Figures is the report of a match by each seat's figures alone.
func Figures(match view.Match, values ...scoring.Values) (in reports.ReportInput) {
	for i, seat := range match.Seats {
		in.Seats = append(in.Seats, matches.Seat{Player: seat.Player, Values: values[i]})
	}
	return in
}

// ReportFigures has staff enter a match's figures, which makes it final.
func (s *Shop) ReportFigures(match view.Match, values ...scoring.Values) {
	s.tb.Helper()
	_, err := s.Reports.Submit(s.tb.Context(), s.Staff, match.ID, Figures(match, values...))
	require.NoError(s.tb, err)
}
