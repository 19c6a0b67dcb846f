package leagues_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/localtime"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
)

// readings returns the league's start, deadlines and first game's deadline as its own clock shows them.
func readings(t *testing.T, l *shop.League) []string {
	t.Helper()
	shown := l.Get()
	zone, err := localtime.Zone(shown.TimeZone)
	require.NoError(t, err)
	instants := []time.Time{*shown.StartsAt, *l.Round(1).Matches[0].Deadline}
	for _, round := range shown.Schedule {
		instants = append(instants, round.OpensAt, round.ClosesAt)
	}
	read := make([]string, len(instants))
	for i, instant := range instants {
		read[i] = instant.In(zone).Format(time.DateTime)
	}
	return read
}

func TestCorrectingTheTimeZoneKeepsTheTimesOfDay(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		// The season spans both zones' clock changes, which are three weeks apart.
		l := s.League(4, leagues.SettingsInput{StartsAt: &tomorrow, Rounds: new(14)})
		s.AdvanceTo(tomorrow)
		l.Skip(2)
		_, errMove := s.Deadlines.Move(t.Context(), s.Staff, l.ID, 4, deadlines.MoveSeasonInput{ClosesAt: tomorrow.Add(37*shop.Day + time.Hour)})
		_, errExtend := s.Deadlines.Extend(t.Context(), s.Staff, l.Round(1).Matches[0].ID, deadlines.ExtensionInput{Deadline: tomorrow.Add(9 * shop.Day)})
		require.NoError(t, errors.Join(errMove, errExtend))
		before, read := l.Shape(), readings(t, l)

		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{TimeZone: new("Local")})
		shop.Invalid(t, err, "time_zone")
		l.Change(leagues.SettingsInput{TimeZone: new("America/Chicago")})
		assert.Equal(t, read, readings(t, l))
		l.Change(leagues.SettingsInput{TimeZone: new(shop.TimeZone)})
		assert.Equal(t, before, l.Shape())

		assert.Equal(t, "America/Chicago", l.Change(leagues.SettingsInput{TimeZone: new("America/Chicago")}).TimeZone)
		s.Advance(shop.Week + 5*time.Hour)
		assert.Equal(t, 1, l.Get().CurrentRound)
		s.Advance(time.Hour)
		assert.Equal(t, 2, l.Get().CurrentRound)
	})
}
