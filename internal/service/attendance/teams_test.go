package attendance_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func TestASquadKeepsTheRowThatHasItsTable(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(4, league.Squads, 3, leagues.SettingsInput{})
		keeper := l.Team(view.Seat{Player: l.Players[0].Team})
		ownMatch := func() view.Match {
			round := l.Round(1).Matches
			return round[slices.IndexFunc(round, func(m view.Match) bool { return m.Seats[0].Player == keeper.ID || m.Seats[1].Player == keeper.ID })]
		}
		s.KeepTable(keeper, 5)
		l.Pair()
		assert.Equal(t, "4–6", ownMatch().Tables())
		_, err := s.Attendance.Update(t.Context(), s.Staff, l.Players[3].Team, attendance.AttendanceUpdate{Table: new(6)})
		assert.ErrorContains(t, err, "Team 1 keeps the row that has table 6")

		s.MatchUp(ownMatch())
		s.KeepTable(keeper, 1)
		var tables []int
		for _, board := range l.Round(1).Games().Matches {
			tables = append(tables, board.Table)
		}
		assert.Equal(t, []int{1, 2, 3}, tables, "its boards move with it")
	})
}
