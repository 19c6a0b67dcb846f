package shop

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/league/view"
)

// Change changes some of the league's settings.
func (l *League) Change(in leagues.SettingsInput) view.League {
	s := l.shop
	s.tb.Helper()
	changed, err := s.Leagues.Update(s.tb.Context(), s.Staff, l.ID, in)
	require.NoError(s.tb, err)
	return changed
}

// TakeBack takes back the latest round.
func (l *League) TakeBack() {
	s := l.shop
	s.tb.Helper()
	_, err := s.Rounds.TakeBack(s.tb.Context(), s.Staff, l.ID, l.Get().CurrentRound)
	require.NoError(s.tb, err)
}

// Reopen opens a closed round again, until the deadline that Muster chooses.
func (l *League) Reopen(round int) {
	s := l.shop
	s.tb.Helper()
	_, err := s.Deadlines.Reopen(s.tb.Context(), s.Staff, l.ID, round, deadlines.ReopenInput{})
	require.NoError(s.tb, err)
}

// Skip keeps a round open for a holiday of one round length.
func (l *League) Skip(round int) {
	s := l.shop
	s.tb.Helper()
	_, err := s.Deadlines.Skip(s.tb.Context(), s.Staff, l.ID, round, deadlines.SkipInput{})
	require.NoError(s.tb, err)
}

// Shape returns the league without its revision, to compare before an act and after its undoing.
func (l *League) Shape() view.League {
	shown := l.Get()
	shown.Revision = ""
	return shown
}
