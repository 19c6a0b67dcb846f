package leagues_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// tomorrow is when the scheduled leagues of these tests start.
var tomorrow = shop.Opening.Add(shop.Day)

func rounds(n int) leagues.SettingsInput { return leagues.SettingsInput{Rounds: &n} }

// closings returns how many weeks after the start each round closes.
func closings(l view.League) (weeks []int) {
	for _, round := range l.Schedule {
		weeks = append(weeks, int(round.ClosesAt.Sub(tomorrow).Round(shop.Week)/shop.Week))
	}
	return weeks
}

func sizes(l view.League) (points []int) {
	for round := 1; round <= l.TotalRounds; round++ {
		points = append(points, l.Week(round).ArmyPoints)
	}
	return points
}

func TestChangingTheRoundsKeepsHolidaysAndCarriesArmySizesOn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{StartsAt: &tomorrow, Rounds: new(3), Weeks: &[]league.Week{
			{Round: 1, ArmyPoints: 100}, {Round: 2, ArmyPoints: 150}, {Round: 3, ArmyPoints: 200, Scenario: "Bridge"},
		}})
		l.Skip(2)
		assert.Equal(t, []int{1, 3, 4, 5}, closings(l.Change(rounds(4))), "before the start")
		s.AdvanceTo(tomorrow)
		l.Skip(4)
		longer := l.Change(rounds(5))
		assert.Equal(t, []int{1, 3, 4, 6, 7}, closings(longer))
		assert.Equal(t, []int{100, 150, 200, 200, 200}, sizes(longer))
		assert.Empty(t, longer.Week(4).Scenario)

		assert.Equal(t, []int{1, 3}, closings(l.Change(rounds(2))))
		s.Advance(shop.Week)
		s.Advance(2 * shop.Week)
		assert.True(t, l.Get().Closed)
		assert.Equal(t, 2, l.Get().CurrentRound)
	})
}

func TestARoundRobinShowsItsHolidaysBeforeItStarts(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{StartsAt: &tomorrow, Format: new(league.RoundRobin)})
		l.Skip(2)
		assert.Equal(t, []int{1, 3, 4}, closings(l.Get()))
		s.AdvanceTo(tomorrow)
		assert.Equal(t, []int{1, 3, 4}, closings(l.Get()))
	})
}

func TestARoundThatIsRemovedAndAddedBackHasItsHolidayAndPlans(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{StartsAt: &tomorrow, Rounds: new(3)})
		s.AdvanceTo(tomorrow)
		l.Skip(3)
		s.Plan(l.Players[0], 3, view.SitOut)
		s.Plan(l.Players[1], 3, view.AwardedBye)
		before := l.Shape()
		assert.Equal(t, []int{1, 2}, closings(l.Change(rounds(2))))
		assert.Empty(t, s.Plan(l.Players[0], 2, view.Play).SitsOut)
		l.Change(rounds(3))
		assert.Equal(t, before, l.Shape())

		l.Change(rounds(2))
		l.Skip(2)
		assert.Equal(t, []int{1, 3, 5}, closings(l.Change(rounds(3))), "it follows the round before, wherever that has moved")
		l.Pair()
		last := l.Pair()
		assert.Equal(t, shop.IDs(l.Players[1]), last.Byes)
		assert.ElementsMatch(t, shop.IDs(l.Players[2:]...), shop.Seats(last.Matches...))
	})
}

func TestAWeekOffBeyondARoundRobinsEndKeepsNobodyOutOfItsCut(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.RoundRobin), Cut: new(4)})
		s.Plan(l.Players[0], 4, view.SitOut)
		for range 3 {
			l.Play(l.Pair().Matches...)
		}
		assert.Len(t, l.Pair().Matches, 2)
	})
}

func TestALeagueThatBecomesAOneDayEventLosesItsSchedule(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{StartsAt: &tomorrow, Rounds: new(2)})
		l.Change(leagues.SettingsInput{OneDay: new(true)})
		l.CheckIn(l.Players...)
		s.AdvanceTo(tomorrow)
		assert.Zero(t, l.Get().CurrentRound)
		assert.Equal(t, []int{1, 2}, closings(l.Change(leagues.SettingsInput{OneDay: new(false)})))
	})
}

func TestACutKeepsTheArmySizeAndMovesWithTheRounds(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Rounds: new(2), Cut: new(4), Weeks: &[]league.Week{
			{Round: 1, ArmyPoints: 100}, {Round: 2, ArmyPoints: 200}, {Round: 4, ArmyPoints: 400, Scenario: "Last stand"},
		}})
		l.Play(l.Pair().Matches...)
		before := l.Shape()
		assert.Equal(t, []int{100, 200, 200, 400}, sizes(before))
		longer := l.Change(rounds(3))
		assert.Equal(t, []int{100, 200, 200, 200, 400}, sizes(longer))
		assert.Equal(t, "Last stand", longer.Week(5).Scenario)
		l.Change(rounds(2))
		assert.Equal(t, before, l.Shape())

		s.Plan(l.Players[0], 2, view.SitOut)
		l.Change(rounds(1))
		semiFinals := l.Pair()
		assert.Len(t, semiFinals.Matches, 2, "a week off in a round that is gone keeps nobody out of the cut")
		assert.Equal(t, 100, semiFinals.ArmyPoints)
		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, rounds(3))
		shop.Refused(t, err, "bracket_started")
		l.TakeBack()
		assert.Equal(t, 5, l.Change(rounds(3)).TotalRounds)
	})
}

func TestRoundsThatHaveBeenPairedCannotBeRemoved(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, rounds(3))
		l.Pair()
		second := l.Pair()
		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, rounds(1))
		assert.Contains(t, shop.Refused(t, err, "rounds_paired").Message, "Take that round back")

		l.Play(second.Matches[1])
		before := s.Dump()
		_, err = s.Leagues.Update(t.Context(), s.Staff, l.ID, rounds(1))
		winner, loser := l.Seated(second.Matches[1])
		assert.Contains(t, shop.Refused(t, err, "rounds_paired").Message, winner.Name+" v "+loser.Name+" (round 2, table 2)")
		assert.Equal(t, before, s.Dump())
	})
}

func TestAFinishedLeagueRunsAgainWithAnotherRound(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		byHand, scheduled := s.League(4, rounds(1)), s.League(4, leagues.SettingsInput{StartsAt: &tomorrow, Rounds: new(1)})
		s.AdvanceTo(tomorrow)
		byHand.Play(byHand.Pair().Matches...)
		scheduled.Play(scheduled.Round(1).Matches...)
		s.Advance(3*shop.Week - shop.Day)
		for _, l := range []*shop.League{byHand, scheduled} {
			champions := l.Standings().Champions
			require.NotEmpty(t, champions)
			assert.Equal(t, league.Running, l.Change(rounds(2)).Status)
			assert.Empty(t, l.Standings().Champions)
			assert.Equal(t, league.Finished, l.Change(rounds(1)).Status)
			assert.Equal(t, champions, l.Standings().Champions)
			l.Change(rounds(2))
		}
		assert.Len(t, byHand.Pair().Matches, 2)

		s.Advance(0)
		assert.Equal(t, 1, scheduled.Get().CurrentRound, "a day is too little for a round")
		assert.Equal(t, []int{1, 4}, closings(scheduled.Get()))
		s.Advance(shop.Day)
		assert.Equal(t, 2, scheduled.Get().CurrentRound)
		assert.Empty(t, scheduled.Alerts())
	})
}

func TestARoundRobinCanBeShortened(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		whole := s.League(6, leagues.SettingsInput{Format: new(league.DoubleRoundRobin), Cut: new(2)})
		whole.Play(whole.Pair().Matches...)
		before := whole.Shape()
		assert.True(t, whole.Change(rounds(3)).Resized)
		whole.Change(rounds(10))
		assert.Equal(t, before, whole.Shape())

		whole.Change(rounds(5))
		met := map[[2]string]bool{}
		for number := 1; number <= 5; number++ {
			if number > 1 {
				whole.Play(whole.Pair().Matches...)
			}
			for _, game := range whole.Round(number).Matches {
				met[[2]string(slices.Sorted(slices.Values(shop.Seats(game))))] = true
			}
		}
		assert.Len(t, met, 15, "the tables are those of the whole season")
		final := whole.Pair()
		require.Len(t, final.Matches, 1)
		whole.Play(final.Matches...)
		assert.Equal(t, league.Finished, whole.Get().Status)

		knockOut := s.League(8, leagues.SettingsInput{Format: new(league.Elimination)})
		knockOut.Pair()
		_, err := s.Leagues.Update(t.Context(), s.Staff, knockOut.ID, rounds(2))
		assert.Contains(t, shop.Refused(t, err, "length_fixed").Message, "finish the league early")
	})
}

func TestARoundRobinCanBeLengthened(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.RoundRobin)})
		for range 3 {
			l.Play(l.Pair().Matches...)
		}
		finished := l.Standings().Rows
		assert.Equal(t, league.Running, l.Change(rounds(4)).Status)
		assert.False(t, l.Change(rounds(3)).Resized)
		assert.Equal(t, finished, l.Standings().Rows)

		l.Change(rounds(4))
		again := l.Pair().Matches
		for _, game := range l.Round(1).Matches {
			swapped := []string{game.Seats[1].Player, game.Seats[0].Player}
			assert.True(t, slices.ContainsFunc(again, func(m view.Match) bool { return slices.Equal(shop.Seats(m), swapped) }))
		}
		l.Play(again...)
		assert.Equal(t, league.Finished, l.Get().Status)
	})
}

func TestARoundRobinKeepsItsLengthWhenAPlayerBecomesAStandIn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(5, leagues.SettingsInput{Format: new(league.RoundRobin), Cut: new(2)})
		for range 4 {
			l.Play(l.Pair().Matches...)
		}
		_, err := s.Attendance.Update(t.Context(), s.Staff, l.Players[4].ID, attendance.AttendanceUpdate{StandIn: new(true)})
		require.NoError(t, err)
		for _, row := range l.Standings().Rows {
			assert.Empty(t, row.Bracket, "round 4 is no part of the cut")
		}
		assert.Len(t, l.Pair().Matches, 2)
		assert.Equal(t, 6, l.Get().TotalRounds)
	})
}

func TestSomeoneWhoSitsOutForMissedGamesSitsOutAddedRoundsToo(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(6, leagues.SettingsInput{Rounds: new(2), Deadlines: &leagues.DeadlinesInput{MissedLimit: new(1)}})
		game := l.Pair().Matches[0]
		keen, absent := l.Seated(game)
		_, err := s.Deadlines.RuleUnplayed(t.Context(), s.Staff, game.ID, deadlines.UnplayedInput{Ruling: league.OneTried, Player: keen.ID})
		require.NoError(t, err)
		l.Change(rounds(4))
		l.Pair()
		third := l.Pair()
		assert.NotContains(t, append(shop.Seats(third.Matches...), third.Byes...), absent.ID)

		_, err = s.Deadlines.PutBack(t.Context(), s.Staff, l.ID, deadlines.PutBackInput{Player: absent.ID})
		require.NoError(t, err)
		assert.Contains(t, shop.Seats(l.Pair().Matches...), absent.ID)
	})
}
