package attendance_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

func standingOf(t *testing.T, l *shop.League, player shop.Player) view.Standing {
	t.Helper()
	rows := l.Standings().Rows
	at := slices.IndexFunc(rows, func(row view.Standing) bool { return row.Player == player.ID })
	require.GreaterOrEqual(t, at, 0, "%s is not ranked", player.Name)
	return rows[at]
}

// outlastGrace lets a week's round and its days of grace go by, with the server running for the last hours.
func outlastGrace(s *shop.Shop) {
	s.Advance(shop.Week + 3*shop.Day)
	for range 9 {
		s.Advance(time.Hour)
	}
}

func TestALeaversOpponentNeverLoses(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		type desertion struct {
			league         *shop.League
			game           view.Match
			leaver, stayer shop.Player
		}
		var all []desertion
		for _, format := range league.Formats() {
			all = append(all, desertion{league: s.League(4, leagues.SettingsInput{
				Format: &format, StartsAt: new(s.Now().Add(time.Hour)), OmitEarlyLeavers: new(false),
				Deadlines: &leagues.DeadlinesInput{DefaultRuling: new(league.NeitherTried)},
			})})
		}
		s.Advance(time.Hour)
		for i := range all {
			d := &all[i]
			if l := d.league; l.Get().OpenPlay(1) {
				_, err := s.Rounds.StartGame(t.Context(), l.Players[0].Actor, l.ID, rounds.GameInput{Opponent: l.Players[1].ID})
				require.NoError(t, err)
			}
			d.game = d.league.Round(1).Matches[0]
			d.leaver, d.stayer = d.league.Seated(d.game)
			_, err := s.Attendance.Drop(t.Context(), d.leaver.Actor, d.leaver.ID)
			require.NoError(t, err)
			queue, err := s.Queue.LeagueQueue(t.Context(), s.Staff, d.league.ID)
			require.NoError(t, err)
			require.Len(t, queue.Items, 1)
			assert.Equal(t, []any{view.QueueDropped, d.game.ID}, []any{queue.Items[0].Kind, queue.Items[0].ID})
			assert.Contains(t, queue.Items[0].Detail, d.leaver.Name+" has dropped")
		}
		outlastGrace(s)
		for _, d := range all {
			l, game, row := d.league.Get(), s.Match(d.game.ID), standingOf(t, d.league, d.stayer)
			assert.Equal(t, matches.Final, game.Status, l.Format)
			assert.Zero(t, row.Losses, l.Format)
			assert.Equal(t, l.OpenPlay(1), game.Void, l.Format)
			assert.Equal(t, !l.OpenPlay(1), row.Wins == 1, l.Format)
		}
	})
}

func TestDisqualifyingAChampionAndUndoingIt(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.Elimination)})
		l.Play(l.Pair().Matches...)
		final := l.Pair().Matches[0]
		l.Play(final)
		cheat, second := l.Seated(final)
		before := l.Standings()

		_, err := s.Attendance.Disqualify(t.Context(), s.Staff, cheat.ID, attendance.DisqualifyInput{})
		shop.Invalid(t, err, "reason")
		out := s.Disqualify(cheat)
		assert.True(t, out.Dropped && out.Disqualified)
		row := standingOf(t, l, cheat)
		assert.Equal(t, []any{4, true, 2}, []any{row.Rank, row.Disqualified, row.Wins})
		assert.Equal(t, []string{second.ID}, l.Standings().Champions)

		assert.False(t, s.Reinstate(cheat).Dropped)
		assert.Equal(t, before.Rows, l.Standings().Rows)
		assert.Equal(t, before.Champions, l.Standings().Champions)
	})
}

func TestUndoingADisqualificationLeavesAnEarlierDrop(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(3, leagues.SettingsInput{})
		s.Drop(l.Players[0])
		s.Disqualify(l.Players[0])
		back := s.Reinstate(l.Players[0])
		assert.Equal(t, []bool{false, true}, []bool{back.Disqualified, back.Dropped})
		assert.False(t, s.Reinstate(l.Players[0]).Dropped)
	})
}

func TestANewRoundRobinLeavesOutAnEarlyLeaver(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		assert.False(t, s.League(0, leagues.SettingsInput{OmitEarlyLeavers: new(true)}).Get().OmitEarlyLeavers, "Swiss has no use for it")
		l := s.League(4, leagues.SettingsInput{Format: new(league.RoundRobin)})
		games := l.Pair().Matches
		l.Play(games...)
		leaver, beaten := l.Seated(games[0])
		s.Drop(leaver)
		l.Play(l.Pair().Matches...)
		l.Play(l.Pair().Matches...)
		for _, row := range l.Standings().Rows {
			assert.Equal(t, row.Player == leaver.ID, row.Omitted)
			assert.Equal(t, map[bool]int{true: 0, false: 2}[row.Omitted], row.Played)
			assert.Equal(t, scoring.Points(3*row.Wins)*scoring.Point, row.Points, "no bye stands in for the leaver")
		}
		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{OmitEarlyLeavers: new(false)})
		require.NoError(t, err)
		_, err = s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{Name: new("Renamed"), Format: new(league.RoundRobin)})
		require.NoError(t, err)
		assert.Equal(t, 3, standingOf(t, l, beaten).Played, "a league that counts such games goes on counting them")
	})
}

func TestThoseWhoNeverCheckedInAreNotRanked(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(5, leagues.SettingsInput{OneDay: new(true)})
		l.CheckIn(l.Players[:3]...)
		l.Play(l.Pair().Matches...)
		_, err := s.Attendance.CheckIn(t.Context(), s.Staff, l.ID, attendance.CheckInInput{Absent: shop.IDs(l.Players[:3]...)})
		require.NoError(t, err)
		l.CheckIn(l.Players[3])
		var ranked []string
		for _, row := range l.Standings().Rows {
			ranked = append(ranked, row.Player)
		}
		assert.ElementsMatch(t, shop.IDs(l.Players[:4]...), ranked, "those who played and went home stay, and so does a latecomer")
	})
}

func tableOf(round view.Round, player shop.Player) int {
	for _, game := range slices.Backward(round.Matches) {
		if game.Status == matches.Open && slices.Contains(shop.Seats(game), player.ID) {
			return game.Table
		}
	}
	return 0
}

func TestAPlayerKeepsOneTable(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for _, format := range []league.Format{league.Swiss, league.RoundRobin, league.Elimination} {
			l := s.League(8, leagues.SettingsInput{Format: &format})
			games := l.Pair().Matches
			keeper, _ := l.Seated(games[0])
			s.KeepTable(keeper, 3)
			assert.Equal(t, []int{3, 1}, []int{s.Match(games[0].ID).Table, s.Match(games[2].ID).Table}, "%s: the two games trade tables", format)
			other, _ := l.Seated(games[1])
			_, err := s.Attendance.Update(t.Context(), s.Staff, other.ID, attendance.AttendanceUpdate{Table: new(3)})
			shop.Invalid(t, err, "table")
			l.Play(games...)
			assert.Equal(t, 3, tableOf(l.Pair(), keeper), format)
		}
	})
}

func TestAKeptTableFollowsASwapAndOpenPlay(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{})
		games := l.Pair().Matches
		keeper, _ := l.Seated(games[0])
		s.KeepTable(keeper, 1)
		_, err := s.Rounds.Swap(t.Context(), s.Staff, l.ID, 1, rounds.SwapInput{First: keeper.ID, Second: games[1].Seats[0].Player})
		require.NoError(t, err)
		assert.Equal(t, 1, tableOf(l.Round(1), keeper))

		l = s.League(4, leagues.SettingsInput{Format: new(league.Open)})
		s.KeepTable(l.Players[0], 1)
		l.Pair()
		start := func(by, against int) view.Match {
			game, err := s.Rounds.StartGame(t.Context(), l.Players[by].Actor, l.ID, rounds.GameInput{Opponent: l.Players[against].ID})
			require.NoError(t, err)
			return game
		}
		assert.Equal(t, 2, start(2, 3).Table, "nobody else is given it")
		first := start(0, 1)
		l.Play(first)
		assert.Equal(t, []int{1, 1}, []int{first.Table, start(0, 2).Table})
		assert.NotEqual(t, 1, s.Match(first.ID).Table, "a table has one game in a round")
	})
}
