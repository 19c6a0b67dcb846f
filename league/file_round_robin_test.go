package league_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
)

func playAll(t *testing.T, file *league.File, rounds int) (briefs []string) {
	t.Helper()
	for range rounds {
		briefs = append(briefs, brief(playNext(t, file)))
	}
	return briefs
}

func TestARoundRobinFollowsTheBergerTablesAndSwapsSeatsTheSecondTime(t *testing.T) {
	assert.Equal(t, []string{"1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1", "6-1 5-2 4-3"},
		playAll(t, numbered(league.DoubleRoundRobin, 6, 0), 6))
}

func TestInARoundRobinEveryoneMeetsEveryone(t *testing.T) {
	for format, cycles := range map[league.Format]int{league.RoundRobin: 1, league.DoubleRoundRobin: 2} {
		for players := 2; players <= 13; players++ {
			file := numbered(format, players, 3)
			playAll(t, file, file.TotalRounds())
			counts := meetings(file)
			assert.Len(t, counts, players*(players-1)/2+players*(players%2))
			for pair, count := range counts {
				assert.Equal(t, cycles, count, "%s of %d: %v", format, players, pair)
			}
			_, err := file.PairNext()
			require.ErrorIs(t, err, league.ErrNoSuchRound)
		}
	}
}

func TestADropOrAbsenceMovesNoOtherGameOfARoundRobin(t *testing.T) {
	file := numbered(league.RoundRobin, 7, 0)
	file.Players[6].Dropped = true
	file.Players[0].Absent = []int{1}
	assert.Equal(t, []string{"2-5 3-4 6"}, playAll(t, file, 1))
	file.Players[0].Dropped = true
	assert.Equal(t, []string{"6-4 5-3 2", "2-6 4-5 3"}, playAll(t, file, 2))
	file.Players[0].Dropped = false
	assert.Equal(t, []string{"6-5 1-4 2-3"}, playAll(t, file, 1))
	assert.Equal(t, 5, file.TotalRounds())
}

func TestALateJoinerTakesTheByesNumberInARoundRobin(t *testing.T) {
	file := numbered(league.RoundRobin, 5, 0)
	playNext(t, file)
	file.Players = append(file.Players, league.Player{ID: "6", Joined: 2})
	assert.Equal(t, "6-4 5-3 1-2", brief(playNext(t, file)))
}

func TestLateJoinersWithNoNumberStillPlayInARoundRobin(t *testing.T) {
	file := numbered(league.RoundRobin, 6, 0)
	playNext(t, file)
	file.Players = append(file.Players, league.Player{ID: "7", Joined: 2}, league.Player{ID: "8", Joined: 2})
	for range 4 {
		round := playNext(t, file)
		assert.Len(t, round.Games, 4)
		assert.Contains(t, round.Notes[len(round.Notes)-1], "schedule no longer fits")
	}
	assert.Len(t, meetings(file), 3+4*4)
}

func TestAFieldThatARoundRobinCannotHoldIsRefused(t *testing.T) {
	_, err := numbered(league.RoundRobin, 60, 0).PairNext()
	require.ErrorContains(t, err, "needs 59 rounds, and a league has at most 52")
	_, err = numbered(league.RoundRobin, 1, 0).PairNext()
	require.ErrorContains(t, err, "at least two players")
}

func TestARoundRobinWithMoreRoundsStartsItsScheduleAgain(t *testing.T) {
	file := numbered(league.RoundRobin, 4, 5)
	file.Resized = true
	assert.Equal(t, playAll(t, numbered(league.DoubleRoundRobin, 4, 0), 5), playAll(t, file, 5))
	_, err := file.PairNext()
	require.ErrorIs(t, err, league.ErrNoSuchRound)
}

func TestHalfWayIsHalfOfTheRoundsThatARoundRobinWasGiven(t *testing.T) {
	for rounds, early := range map[int][]string{2: nil, 4: nil, 5: {"1"}, 9: {"1"}} {
		file := numbered(league.RoundRobin, 8, rounds)
		file.Resized, file.OmitEarlyLeavers = true, true
		playAll(t, file, 2)
		file.Players[0].Dropped = true
		leavers, err := file.EarlyLeavers()
		require.NoError(t, err)
		assert.Equal(t, early, leavers, "two games in %d rounds", rounds)
	}
}
