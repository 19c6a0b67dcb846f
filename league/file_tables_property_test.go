package league_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// upset drops a player now and then, and corrects the winner of an earlier game.
func upset(file *league.File, random *rand.Rand) {
	if random.IntN(2) == 0 && len(present(file)) > 2 {
		file.Players[random.IntN(len(file.Players))].Dropped = true
	}
	if game := &file.Games[random.IntN(len(file.Games))]; game.Bye == "" && game.Round <= file.Rounds {
		setWinner(game, game.Seats[random.IntN(len(game.Seats))].Player)
	}
}

func present(file *league.File) (ids []string) {
	for _, player := range file.Players {
		if !player.Dropped {
			ids = append(ids, player.ID)
		}
	}
	return ids
}

func TestSeasonsAtTablesSeatEveryoneAndEndWithAChampion(t *testing.T) {
	t.Parallel()
	for players := 3; players <= 40; players++ {
		for _, size := range []int{4, []int{3, 5, 6, 7, 8}[players%5]} {
			file, random := atTables(size, players, 3, int64(players)), rand.New(rand.NewPCG(uint64(players), uint64(size)))
			file.Cut = 2 + random.IntN(20)
			file.AcrossSides = new(players%3 == 0)
			for i := range file.Players {
				file.Players[i].Side = []string{"", "Allies", "Axis", "SSU"}[random.IntN(4)]
			}
			about := fmt.Sprintf("%d players at tables of %d, top %d", players, size, file.Cut)
			for round := range file.Rounds {
				var sizes []int
				var seated []string
				due := present(file)
				if away := random.IntN(2 * players); away < len(due) && len(due) > 2 {
					player := &file.Players[index(due[away])-1]
					player.Absent, due = append(player.Absent, round+1), slices.Delete(due, away, away+1)
				}
				for _, game := range playByLot(t, file, random).Games {
					sizes, seated = append(sizes, len(game.Seats)), append(seated, idsOf(game)...)
				}
				require.ElementsMatch(t, due, seated, about)
				require.Equal(t, pairing.TableSizes(len(seated), size), sizes, about)
				upset(file, random)
			}
			playCut(t, file, random, about)
		}
	}
}

// playCut checks that the bracket takes the cut, then just the winners, and that its last is ranked first.
func playCut(t *testing.T, file *league.File, random *rand.Rand, about string) {
	t.Helper()
	order, err := file.CutOrder()
	require.NoError(t, err)
	var alive []string
	for _, contender := range order {
		if contender.Available && len(alive) < file.Cut {
			alive = append(alive, contender.Player)
		}
	}
	for range file.TotalRounds() - file.Rounds {
		var seated, winners []string
		for _, game := range playByLot(t, file, random).Games {
			require.LessOrEqual(t, len(game.Seats), file.TableSize+1, about)
			won := max(slices.IndexFunc(game.Seats, func(seat league.Seat) bool { return seat.Outcome == scoring.Win }), 0)
			seated, winners = append(seated, idsOf(game)...), append(winners, idsOf(game)[won])
		}
		require.ElementsMatch(t, alive, seated, about)
		alive = winners
		// A correction of the rounds changes the seeds, and must leave the tree as it was paired.
		setWinner(&file.Games[0], file.Games[0].Seats[random.IntN(2)].Player)
	}
	require.Len(t, alive, 1, about)
	require.Equal(t, 1, standingsByID(t, file)[alive[0]].Rank, about)
}

func TestTablesDependOnTheSeedAndNotOnTheOrderOfPlayers(t *testing.T) {
	file, random := atTables(4, 22, 4, 7), rand.New(rand.NewPCG(7, 7))
	playByLot(t, file, random)
	playByLot(t, file, random)
	next := func() string {
		round, err := file.PairNext()
		require.NoError(t, err)
		return brief(round)
	}
	first := next()
	slices.Reverse(file.Players)
	require.Equal(t, first, next())
	file.Seed++
	require.NotEqual(t, first, next())
}

// tableJudge prices a seating by the priorities, in order: meetings, those of the last round, short tables had, their ranks, and gaps.
type tableJudge struct {
	met, last map[[2]string]int
	short     map[string]int
	rows      map[string]scoring.Row
}

func judgeOf(t *testing.T, file *league.File, round int) tableJudge {
	t.Helper()
	last := &league.File{Games: slices.DeleteFunc(slices.Clone(file.Games), func(game league.Game) bool { return game.Round != round-1 })}
	j := tableJudge{met: meetings(file), last: meetings(last), short: map[string]int{}, rows: standingsByID(t, file)}
	for _, game := range file.Games {
		for _, id := range idsOf(game) {
			if len(game.Seats) < file.TableSize {
				j.short[id]++
			}
		}
	}
	return j
}

func (j tableJudge) add(cost [5]int, table []string, short bool) [5]int {
	for i, a := range table {
		if short {
			cost[2], cost[3] = cost[2]+j.short[a]*j.short[a], cost[3]-j.rows[a].Rank
		}
		for _, b := range table[:i] {
			pair, gap := [2]string{min(a, b), max(a, b)}, int(j.rows[a].Points-j.rows[b].Points)
			cost[0], cost[1], cost[4] = cost[0]+j.met[pair], cost[1]+j.last[pair], cost[4]+gap*gap
		}
	}
	return cost
}

// least tries every way to fill the first of some tables, of which a full one has so many seats, and so on with the rest.
func (j tableJudge) least(cost [5]int, table, offered, passed []string, sizes []int, full int) (best [5]int) {
	switch {
	case len(sizes) == 0:
		return cost
	case len(table) == sizes[0]:
		return j.least(j.add(cost, table, len(table) < full), nil, slices.Concat(passed, offered), nil, sizes[1:], full)
	case len(offered) == 0:
		return [5]int{1 << 30}
	}
	with := j.least(cost, append(slices.Clip(table), offered[0]), offered[1:], passed, sizes, full)
	without := j.least(cost, table, offered[1:], append(slices.Clip(passed), offered[0]), sizes, full)
	if slices.Compare(with[:], without[:]) < 0 {
		return with
	}
	return without
}

func TestASmallFieldGetsTheVeryBestTables(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]int{{3, 7}, {3, 8}, {3, 9}, {4, 6}, {4, 7}, {4, 8}, {4, 9}, {4, 10}, {4, 11}, {4, 12}, {5, 9}, {6, 11}} {
		file, random := atTables(c[0], c[1], 0, 3), rand.New(rand.NewPCG(uint64(c[1]), 3))
		sizes := pairing.TableSizes(c[1], c[0])
		for round := 1; round <= 4; round++ {
			// Each round is the last, so that no look-ahead trades its cost for a later one's.
			file.Rounds = round
			judge := judgeOf(t, file, round)
			var cost [5]int
			for _, game := range playByLot(t, file, random).Games {
				cost = judge.add(cost, idsOf(game), len(game.Seats) < sizes[0])
			}
			require.Equal(t, judge.least([5]int{}, nil, present(file), nil, sizes, sizes[0]), cost, "%v, round %d", c, round)
		}
	}
}
