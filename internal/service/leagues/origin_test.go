package leagues_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

func TestEachPresetRunsFromANameAndAStart(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for preset, want := range map[league.Preset]struct {
			length                   string
			games, firstArmy, ending int
		}{
			league.DustTournament: {"90m", 2, 300, 300}, league.StoreLeague: {"1w", 2, 0, 0}, league.Escalation: {"1w", 0, 100, 300},
		} {
			start := s.Now().Add(shop.Day)
			bare, err := s.Leagues.Create(t.Context(), s.Staff, s.Store.ID, leagues.SettingsInput{Name: new("Bare"), Preset: preset})
			require.NoError(t, err)
			assert.Equal(t, preset == league.DustTournament, bare.OneDay)
			l := s.League(4, leagues.SettingsInput{Preset: preset, StartsAt: &start})
			s.AdvanceTo(start)
			if preset == league.DustTournament {
				dated := l.Get()
				assert.True(t, dated.OneDay, "a date takes nothing from a tournament")
				assert.WithinDuration(t, start, *dated.StartsAt, 0)
				assert.Zero(t, dated.CurrentRound, "nobody is paired before check-in")
				var in attendance.CheckInInput
				for _, p := range l.Players {
					in.Present = append(in.Present, p.ID)
				}
				require.NoError(t, shop.Failure(s.Attendance.CheckIn(t.Context(), s.Staff, l.ID, in)))
				assert.Nil(t, l.Pair().ClosesAt)
			}
			round, shown := l.Round(1), l.Get()
			assert.Len(t, round.Matches, want.games, preset)
			assert.Equal(t, want.firstArmy, round.ArmyPoints, preset)
			assert.Equal(t, want.ending, shown.Week(shown.Rounds).ArmyPoints, preset)
			assert.Equal(t, want.length, shown.RoundLength.String(), preset)
		}
	})
}

func TestAPresetFollowsWhatIsGivenWithIt(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		short := s.League(0, leagues.SettingsInput{Preset: league.Escalation, Rounds: new(3)}).Get()
		assert.Equal(t, []league.Week{{Round: 1, ArmyPoints: 100}, {Round: 2, ArmyPoints: 200}, {Round: 3, ArmyPoints: 300}}, short.Weeks)
		small := s.League(0, leagues.SettingsInput{Preset: league.DustTournament, Weeks: &[]league.Week{{Round: 1, ArmyPoints: 150}}}).Get()
		assert.Equal(t, "45m", small.RoundLength.String())

		_, err := s.Leagues.Create(t.Context(), s.Staff, s.Store.ID, leagues.SettingsInput{Preset: "ladder"})
		shop.Invalid(t, err, "preset")
		_, err = s.Leagues.Update(t.Context(), s.Staff, short.ID, leagues.SettingsInput{Preset: league.StoreLeague})
		shop.Invalid(t, err, "preset")
		_, err = s.Leagues.Update(t.Context(), s.Staff, short.ID, leagues.SettingsInput{
			Extras: &scoring.Extras{MinGames: -1}, Weeks: &[]league.Week{{Round: 1, ArmyPoints: -5}, {Round: 1}},
		})
		shop.Invalid(t, err, "extras.min_games", "weeks[0].army_points", "weeks[1].round")
	})
}

func TestLastSeasonIsCopiedWithOrWithoutItsPlayers(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		last := s.League(3, leagues.SettingsInput{Preset: league.Escalation, StartsAt: new(s.Now().Add(shop.Day))})
		in := leagues.SettingsInput{Name: new("Spring"), CopyFrom: last.ID}
		empty, err := s.Leagues.Create(t.Context(), s.Staff, s.Store.ID, in)
		require.NoError(t, err)
		want := last.Get().Settings
		want.Name, want.StartsAt = "Spring", nil
		assert.Equal(t, want, empty.Settings)
		assert.Zero(t, empty.Players)

		in.CopyPlayers = true
		full, err := s.Leagues.Create(t.Context(), s.Staff, s.Store.ID, in)
		require.NoError(t, err)
		assert.Equal(t, 3, full.Players)
		seen, err := s.Leagues.Get(t.Context(), last.Players[0].Actor, full.ID)
		require.NoError(t, err)
		assert.NotEqual(t, view.Viewer{}, seen.Viewer, "last season's link goes on working")

		rival := s.Rival()
		_, err = s.Leagues.Create(t.Context(), rival.Staff, rival.Store.ID, in)
		shop.Invalid(t, err, "copy_from")
	})
}
