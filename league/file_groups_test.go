package league_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func inGroups(players, groups, cut int) *league.File {
	file := seeded(league.RoundRobin, players)
	file.Groups, file.Cut = groups, cut
	return file
}

func membersOf(t *testing.T, file *league.File) [][]int {
	t.Helper()
	groups, err := file.GroupOf()
	require.NoError(t, err)
	members := make([][]int, file.Groups)
	for i, player := range file.Players {
		if group := groups[player.ID]; group > 0 {
			members[group-1] = append(members[group-1], i+1)
		}
	}
	return members
}

// opening plays the groups, and gives the bracket's first round by places, as in "A1-B4 B2-A3".
func opening(t *testing.T, file *league.File) string {
	t.Helper()
	for lastRound(file) < file.RegularRounds() {
		playNext(t, file)
	}
	tables, err := file.GroupTables(league.MaxRounds)
	require.NoError(t, err)
	places := map[string]string{}
	for _, table := range tables {
		for i, row := range table.Rows {
			places[row.Player] = fmt.Sprintf("%s%d", strings.TrimPrefix(table.Name, "Group "), i+1)
		}
	}
	bracket, err := file.Bracket()
	require.NoError(t, err)
	var games []string
	for _, game := range bracket.Rounds[0].Games {
		games = append(games, places[game.Slots[0].Player]+"-"+places[game.Slots[1].Player])
	}
	return strings.Join(games, " ")
}

func TestGroupsAreFilledByASnake(t *testing.T) {
	file := inGroups(12, 3, 0)
	snake := [][]int{{1, 6, 7, 12}, {2, 5, 8, 11}, {3, 4, 9, 10}}
	assert.Equal(t, snake, membersOf(t, file))
	playNext(t, file)
	file.Players[1].Dropped = true
	assert.Equal(t, snake, membersOf(t, file), "a drop moves nobody")
}

func TestThoseWhoHaveNoGroupFillTheSmallest(t *testing.T) {
	file := inGroups(6, 2, 0)
	file.Players[0].Group, file.Players[1].Group, file.Players[2].Group = 1, 1, 1
	assert.Equal(t, [][]int{{1, 2, 3}, {4, 5, 6}}, membersOf(t, file))
}

func TestTwoGroupsOfWhichFourGoOnMeetCrosswise(t *testing.T) {
	file := inGroups(12, 2, 8)
	assert.Equal(t, "A1-B4 B2-A3 B1-A4 A2-B3", opening(t, file))
	assert.Equal(t, "1-7 3-5 2-8 4-6", brief(playNext(t, file)))
}

func TestWhereTwoGoOnGroupMatesAreInOppositeHalves(t *testing.T) {
	for groups := 2; groups <= 10; groups++ {
		games := strings.Fields(opening(t, inGroups(4*groups, groups, 2*groups)))
		upper, lower := strings.Join(games[:len(games)/2], " "), strings.Join(games[len(games)/2:], " ")
		for group := range groups {
			letter := string(rune('A' + group))
			assert.Equal(t, [2]int{1, 1}, [2]int{strings.Count(upper, letter), strings.Count(lower, letter)}, "%s in %v", letter, games)
		}
	}
}

func TestThreeGroupsAddTheBestRunnerUp(t *testing.T) {
	for group, runnerUp := range []string{"6", "5", "4"} {
		file := inGroups(12, 3, 4)
		opening(t, file)
		file.Adjustments = []league.Adjustment{{Player: runnerUp, Round: 1, Points: 100, Reason: "Sporting play"}}
		games, letter := opening(t, file), string(rune('A'+group))
		for _, place := range []string{"A1", "B1", "C1", letter + "2"} {
			assert.Contains(t, games, place)
		}
		assert.NotContains(t, games, letter+"1-"+letter+"2", "group-mates do not meet again at once")
	}
}

func TestRunnersUpOfUnequalGroupsAreComparedByTheGame(t *testing.T) {
	// C has three players, whose bye must not count as a win: its runner-up has won one game of two, and the others two of three.
	file := inGroups(11, 3, 4)
	for i, group := range []int{1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2} {
		file.Players[i].Group = group
	}
	file.Adjustments = []league.Adjustment{{Player: "6", Round: 1, Points: 50, Reason: "Sporting play"}}
	assert.NotContains(t, opening(t, file), "C2")
}

func TestGroupsWithNoCutHaveTheirOwnChampionsAndPlaces(t *testing.T) {
	file := inGroups(6, 2, 0)
	for i, group := range []int{1, 2, 2, 2, 2, 1} {
		file.Players[i].Group = group
	}
	playOut(t, file)
	prizes, err := file.PrizeList()
	require.NoError(t, err)
	var listed []string
	for _, prize := range prizes {
		listed = append(listed, prize.Title+": "+prize.Winner)
	}
	assert.Equal(t, []string{"Group A champion: 1", "Group B champion: 2", "Group A, place 2: 6", "Group B, place 2: 3", "Group B, place 3: 4"}, listed)

	champions := func() []string {
		players, err := file.Champions(scoring.GameTrack)
		require.NoError(t, err)
		return players
	}
	file.Prizes.Places = new(0)
	assert.Equal(t, []string{"1", "2"}, champions())
	for i := range 2 {
		gameOf(file, 1, "1").Seats[i].Outcome = scoring.Draw
	}
	assert.ElementsMatch(t, []string{"1", "6", "2"}, champions())
	file.Decisions = []league.Decision{{Winner: "6", Over: []string{"1"}, Reason: "Roll-off"}}
	assert.Equal(t, []string{"6", "2"}, champions())
}

func TestHeadToHeadSettlesATieWithinAGroup(t *testing.T) {
	file := inGroups(8, 2, 0)
	file.Tiebreaks = []scoring.Tiebreak{scoring.HeadToHead}
	playOut(t, file)
	for i, game := range file.Games {
		if ids := idsOf(game); slices.Contains(ids, "1") && slices.Contains(ids, "8") {
			setWinner(&file.Games[i], "8")
		}
	}
	tables, err := file.GroupTables(league.MaxRounds)
	require.NoError(t, err)
	var ranks []string
	for _, row := range tables[0].Rows {
		ranks = append(ranks, fmt.Sprintf("%d:%s", row.Rank, row.Player))
	}
	assert.Equal(t, []string{"1:1", "2:4", "3:5", "4:8"}, ranks)
}

func TestAGroupOfOneIsRefusedByName(t *testing.T) {
	_, err := inGroups(5, 3, 0).PairNext()
	require.ErrorIs(t, err, league.ErrGroupTooSmall)
	assert.ErrorContains(t, err, "Group A has 1")
}

func TestAGamePlayedEarlyTakesItsPlaceInTheFixtures(t *testing.T) {
	for _, ahead := range []int{0, 2} {
		file := inGroups(12, 2, 0)
		playNext(t, file)
		fixtures, err := file.Fixtures(1)
		require.NoError(t, err)
		require.Len(t, fixtures, 4)
		early := fixtures[ahead].Games[1]
		early.Early, early.Seats = true, slices.Clone(early.Seats)
		setWinner(&early, early.Seats[0].Player)
		file.Games = append(file.Games, early)
		for _, fixture := range fixtures {
			fixture.Games = slices.DeleteFunc(fixture.Games, func(g league.Game) bool { return slices.Equal(idsOf(g), idsOf(early)) })
			assert.Equal(t, brief(fixture), brief(playNext(t, file)))
		}
		assert.Len(t, meetings(file), 2*15)
	}
}

func TestStagesThatCannotWorkAreRefusedByName(t *testing.T) {
	for place, change := range map[string]func(*league.File){
		"groups: Open play":                 func(f *league.File) { f.Format = league.Open },
		"groups: A bracket":                 func(f *league.File) { f.Format, f.Cut = league.DoubleElimination, 0 },
		"groups: a league has":              func(f *league.File) { f.Groups = -1 },
		"cut: The cut":                      func(f *league.File) { f.Cut = 2 },
		"third_place: A game for":           func(f *league.File) { f.ThirdPlace, f.Cut = true, 0 },
		"third_place: A double elimination": func(f *league.File) { f.ThirdPlace, f.CutFormat = true, league.DoubleElimination },
		"cut_format: A cut is":              func(f *league.File) { f.CutFormat = league.Swiss },
		"players[0].group":                  func(f *league.File) { f.Players[0].Group = 4 },
		"players[0].seeding":                func(f *league.File) { f.Players[0].Seeding = -1 },
	} {
		file := inGroups(12, 3, 4)
		file.Rounds = 3
		change(file)
		err := file.Validate()
		require.Error(t, err, place)
		assert.Contains(t, strings.ToLower(err.Error()), strings.ToLower(place))
	}
}
