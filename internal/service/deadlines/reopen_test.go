package deadlines_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

func TestReopeningTheLastRoundRunsTheLeagueAgain(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := weekly(s, 6, leagues.SettingsInput{Rounds: new(1)})
		games, deadline := l.Round(1).Matches, closes(l, 1)
		_, err := s.Deadlines.Reopen(t.Context(), s.Staff, l.ID, 1, deadlines.ReopenInput{})
		shop.Refused(t, err, "round_not_closed")
		l.Play(games[0])
		_, err = s.Deadlines.RuleUnplayed(t.Context(), s.Staff, games[1].ID, deadlines.UnplayedInput{Ruling: league.BothTried})
		require.NoError(t, err)
		runUntil(s, deadline.Add(5*shop.Day))
		require.Equal(t, league.Finished, l.Get().Status)

		_, err = s.Deadlines.Reopen(t.Context(), s.Staff, l.ID, 1, deadlines.ReopenInput{ClosesAt: &deadline})
		shop.Invalid(t, err, "closes_at")
		l.Reopen(1)
		assert.WithinDuration(t, deadline.Add(2*shop.Week), closes(l, 1), 0, "two days would be too few")
		s.Advance(shop.Day)
		assert.False(t, l.Get().Closed)
		assert.Equal(t, matches.Final, s.Match(games[1].ID).Status, "what staff ruled stays")
		assert.Equal(t, matches.Open, s.Match(games[2].ID).Status)

		l.Play(games[2])
		s.AdvanceTo(closes(l, 1))
		assert.Equal(t, league.Finished, l.Get().Status)
	})
}

func TestReopeningAnEarlierRoundLeavesTheLaterOnes(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := weekly(s, 4, leagues.SettingsInput{})
		games := l.Round(1).Matches
		l.Play(games[0])
		runUntil(s, closes(l, 1).Add(4*shop.Day))
		require.Equal(t, matches.Final, s.Match(games[1].ID).Status)
		before, until := l.Shape(), s.Now().Add(2*shop.Day)

		_, err := s.Deadlines.Reopen(t.Context(), s.Staff, l.ID, 1, deadlines.ReopenInput{ClosesAt: &until})
		require.NoError(t, err)
		s.Advance(shop.Day)
		assert.Equal(t, before, l.Shape())
		assert.WithinDuration(t, until, *s.Match(games[1].ID).Deadline, 0)

		l.Play(games[1])
		_, err = s.Deadlines.Reopen(t.Context(), s.Staff, l.ID, 1, deadlines.ReopenInput{})
		shop.Refused(t, err, "nothing_to_reopen")
	})
}

func TestAReopenedRoundWithNoDeadlineStaysOpenUntilStaffCloseIt(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Rounds: new(1)})
		l.Play(l.Pair().Matches...)
		l.Reopen(1)
		l.Change(leagues.SettingsInput{Rounds: new(2)})
		assert.Equal(t, league.Running, l.Change(leagues.SettingsInput{Rounds: new(1)}).Status)
		closed, err := s.Leagues.Close(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		assert.Equal(t, league.Finished, closed.Status)
	})
}

func TestTheWeekStillRunningCanBeSkippedOrMovedAfterAnEarlyPairing(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := weekly(s, 4, leagues.SettingsInput{Rounds: new(3)})
		first := closes(l, 1)
		l.Pair()
		l.Skip(1)
		assert.WithinDuration(t, first.Add(shop.Week), closes(l, 1), 0)
		assert.WithinDuration(t, first.Add(2*shop.Week), closes(l, 2), 0)

		sooner := first.Add(-shop.Day)
		_, err := s.Deadlines.Move(t.Context(), s.Staff, l.ID, 1, deadlines.MoveSeasonInput{ClosesAt: sooner})
		require.NoError(t, err)
		assert.WithinDuration(t, sooner, *l.Round(2).OpensAt, 0)
		s.AdvanceTo(sooner)
		_, err = s.Deadlines.Skip(t.Context(), s.Staff, l.ID, 1, deadlines.SkipInput{})
		shop.Refused(t, err, "round_over")
		s.Advance(shop.Week)
		assert.Equal(t, 3, l.Get().CurrentRound)
	})
}
