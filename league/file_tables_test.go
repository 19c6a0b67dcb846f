package league_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestSixteenInFoursMeetEveryoneOnceInFiveRounds(t *testing.T) {
	t.Parallel()
	for seed := range 12 {
		// Every other league does not say how many rounds it has.
		file, random := atTables(4, 16, seed%2*5, int64(seed)), rand.New(rand.NewPCG(uint64(seed), 2))
		for range 5 {
			playByLot(t, file, random)
		}
		assert.Len(t, meetings(file), 16*15/2, "seed %d", seed)
	}
}

func TestWinnersSitTogetherWhereThatCostsNoRepeat(t *testing.T) {
	file := atTables(4, 16, 5, 1)
	var winners []string
	for _, game := range playNext(t, file).Games {
		winners = append(winners, game.Seats[slices.IndexFunc(game.Seats, func(s league.Seat) bool { return s.Outcome == scoring.Win })].Player)
	}
	top := playNext(t, file).Games[0]
	assert.ElementsMatch(t, winners, idsOf(top))
	assert.Equal(t, "All have 5 points. None of them have met before.", top.Reason)
}

func TestEightInFoursRepeatAsLittleAsTheyCanAndAreTold(t *testing.T) {
	file := atTables(4, 8, 2, 1)
	assert.Contains(t, strings.Join(playNext(t, file).Notes, " "), "may meet again in a later round")
	second := playNext(t, file)
	assert.Equal(t, 4, repeats(file))
	assert.Contains(t, second.Games[0].Reason, "Some have met before")
	assert.Contains(t, second.Notes[0], "These meet again")
}

func TestShortTablesGoRoundFromTheBottom(t *testing.T) {
	file, short := atTables(4, 27, 4, 1), map[string]int{}
	for number := range 4 {
		before := standingsByID(t, file)
		games := playNext(t, file).Games
		last := games[len(games)-1]
		require.Len(t, last.Seats, 3)
		assert.Contains(t, last.Reason, "Short ones go to")
		for _, id := range idsOf(last) {
			short[id]++
			assert.Zero(t, before[id].Points, "round %d", number+1)
		}
	}
	assert.Len(t, short, 12)
}

func TestSidesAndAvoidListsAreKeptApartAtTables(t *testing.T) {
	for _, players := range []int{9, 12, 300} {
		file := atTables(3, players, 3, 1)
		file.AcrossSides = new(true)
		for i := range file.Players {
			file.Players[i].Side = []string{"Allies", "Axis", "SSU"}[i*3/players]
		}
		for i := 210; i < players; i++ {
			file.Players[0].Avoid = append(file.Players[0].Avoid, file.Players[i].ID)
		}
		for range 3 {
			// The lowest id wins, so the Allies draw away from the others.
			for _, game := range playNext(t, file).Games {
				var sides []string
				for _, id := range idsOf(game) {
					sides = append(sides, file.Players[index(id)-1].Side)
				}
				require.ElementsMatch(t, []string{"Allies", "Axis", "SSU"}, sides)
			}
		}
		assert.Zero(t, repeats(file), "%d players", players)
		met := meetings(file)
		for _, id := range file.Players[0].Avoid {
			assert.Zero(t, met[[2]string{"1", id}])
		}
	}
}

func TestEveryTableMateCountsInATiebreak(t *testing.T) {
	file, err := league.ParseFile([]byte(`{"system": "commander", "players": [{"id": "1"}, {"id": "2"}, {"id": "3"}, {"id": "4"}]}`))
	require.NoError(t, err)
	require.Equal(t, 4, file.TableSize)
	playNext(t, file)
	// One opponent has won everything, and two are raised to the floor of 0.33.
	assert.InDelta(t, (1+0.33+0.33)/3, standingsByID(t, file)["2"].Tiebreak(scoring.OMW).Float64(), 1e-9)
}

func TestACutAtTablesOfFour(t *testing.T) {
	for cut, want := range map[int][]string{
		4:  {"1-2-3-4"},
		5:  {"1-2-3-4-5"},
		8:  {"4-5-8 3-6-7 1 2", "1-2-3-4"},
		10: {"3-6-7-10 4-5-8-9 1 2", "1-2-3-4"},
		13: {"2-7-8-13 3-6-9-12 4-5-10-11 1", "1-2-3-4"},
		16: {"1-8-9-16 2-7-10-15 3-6-11-14 4-5-12-13", "1-2-3-4"},
	} {
		file := atTables(4, 20, 1, 1)
		file.Cut = cut
		for i, player := range file.Players {
			file.Adjustments = append(file.Adjustments, league.Adjustment{Player: player.ID, Points: scoring.Points(20 - i), Reason: "Seed"})
			file.Games = append(file.Games, league.Game{Round: 1, Bye: player.ID})
		}
		require.Equal(t, 1+len(want), file.TotalRounds(), "top %d", cut)
		for _, games := range want {
			assert.ElementsMatch(t, strings.Fields(games), strings.Fields(brief(playNext(t, file))), "top %d", cut)
		}
		tree, err := file.Bracket()
		require.NoError(t, err)
		assert.Equal(t, "1", tree.Winner)
	}
}

func TestTheFinalsPlacesOrderItsPlayers(t *testing.T) {
	file, err := league.ParseFile([]byte(`{"system": "commander", "rounds": 1, "cut": 4, "players": [{"id": "1"}, {"id": "2"}, {"id": "3"}, {"id": "4"}]}`))
	require.NoError(t, err)
	playNext(t, file)
	final, err := file.PairNext()
	require.NoError(t, err)
	for i := range final.Games[0].Seats {
		seat := &final.Games[0].Seats[i]
		seat.Values = scoring.Values{scoring.PlaceKey: 5 - index(seat.Player)}
	}
	file.Games = append(file.Games, final.Games...)
	for id, row := range standingsByID(t, file) {
		assert.Equal(t, 5-index(id), row.Rank)
	}
}

func TestWhatCannotBePlayedAtTablesIsRefused(t *testing.T) {
	for keys, want := range map[string]string{
		`"table_size": 1`: "table_size: a table has 2 to 8 players, not 1",
		`"table_size": 9`: "table_size: a table has 2 to 8 players, not 9",
		`"system": "commander", "format": "round_robin"`:  "table_size: A round robin",
		`"table_size": 3, "format": "open"`:               "table_size: In open play",
		`"table_size": 3, "format": "double_elimination"`: "table_size: A double elimination",
		`"table_size": 4, "odd_field": "three_way"`:       "odd_field: At tables of three or more",
		`"table_size": 4, "cut": 16, "third_place": true`: "third_place: At tables of three or more",
	} {
		_, err := league.ParseFile([]byte(`{"rounds": 3, "players": [], ` + keys + `}`))
		assert.ErrorContains(t, err, want)
	}
	file, err := league.ParseFile([]byte(`{"system": "commander", "table_size": 2, "format": "round_robin", "players": []}`))
	require.NoError(t, err)
	assert.Equal(t, 2, file.TableSize)
	assert.Equal(t, 2, atTables(3, 3, 1, 1).LeastVersion())
}
