package shop

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/league/view"
)

// Void has staff strike a game out.
func (s *Shop) Void(match view.Match) view.Effect {
	s.tb.Helper()
	done, err := s.Reports.Void(s.tb.Context(), s.Staff, match.ID, reports.VoidInput{Reason: "The wrong armies"})
	require.NoError(s.tb, err)
	return done
}

// Undo has staff take back what they last decided about a match.
func (s *Shop) Undo(match view.Match) view.Effect {
	s.tb.Helper()
	done, err := s.Reports.Undo(s.tb.Context(), s.Staff, match.ID, reports.UndoInput{})
	require.NoError(s.tb, err)
	return done
}

// Disqualify has staff disqualify a player.
func (s *Shop) Disqualify(player Player) view.Attendance {
	s.tb.Helper()
	out, err := s.Attendance.Disqualify(s.tb.Context(), s.Staff, player.ID, attendance.DisqualifyInput{Reason: "Loaded dice"})
	require.NoError(s.tb, err)
	return out
}

// KeepTable has staff give a player a table to keep.
func (s *Shop) KeepTable(player Player, table int) {
	s.tb.Helper()
	_, err := s.Attendance.Update(s.tb.Context(), s.Staff, player.ID, attendance.AttendanceUpdate{Table: &table})
	require.NoError(s.tb, err)
}
