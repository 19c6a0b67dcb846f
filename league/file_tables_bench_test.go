package league_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// atTables is a Swiss league at tables of some size, in which a win earns 5.
func atTables(size, players, rounds int, seed int64) *league.File {
	file := numbered(league.Swiss, players, rounds)
	file.TableSize, file.Seed, file.Points = size, seed, scoring.Scheme{Win: 5 * scoring.Point, Draw: scoring.Point, Bye: 5 * scoring.Point}
	return file
}

// playByLot pairs the next round and gives each game to a random player.
func playByLot(tb testing.TB, file *league.File, random *rand.Rand) league.Round {
	tb.Helper()
	round, err := file.PairNext()
	require.NoError(tb, err)
	for _, game := range round.Games {
		if game.Bye == "" {
			setWinner(&game, game.Seats[random.IntN(len(game.Seats))].Player)
		}
	}
	file.Games = append(file.Games, round.Games...)
	return round
}

// repeats counts each meeting of a pair after their first.
func repeats(file *league.File) (count int) {
	for pair, games := range meetings(file) {
		if pair[1] != "" {
			count += games - 1
		}
	}
	return count
}

// meanGap is the mean, over the tables after round 1, of the points between a table's best and worst as it was paired.
func meanGap(file *league.File) float64 {
	points, sum, tables := map[string]scoring.Points{}, scoring.Points(0), 0
	for _, game := range file.Games {
		var before []scoring.Points
		for _, seat := range game.Seats {
			before = append(before, points[seat.Player])
			points[seat.Player] += file.Points.For(seat.Outcome)
		}
		if game.Round > 1 {
			sum, tables = sum+slices.Max(before)-slices.Min(before), tables+1
		}
	}
	return float64(sum) / float64(scoring.Point) / float64(tables)
}

// BenchmarkSeasonInFours plays a season with random winners in each iteration, with the look-ahead and without it.
func BenchmarkSeasonInFours(b *testing.B) {
	for _, c := range []struct{ players, rounds int }{{16, 5}, {20, 5}, {24, 6}, {24, 4}, {64, 5}} {
		for mode, planned := range []int{c.rounds, 0} {
			b.Run(fmt.Sprintf("%dx%d/%s", c.players, c.rounds, []string{"planned", "open-ended"}[mode]), func(b *testing.B) {
				var seasons, repeated, most, gap float64
				for b.Loop() {
					seasons++
					file, random := atTables(4, c.players, planned, int64(seasons)), rand.New(rand.NewPCG(uint64(seasons), 1))
					for range c.rounds {
						playByLot(b, file, random)
					}
					count := float64(repeats(file))
					repeated, most, gap = repeated+count, max(most, count), gap+meanGap(file)
				}
				b.ReportMetric(repeated/seasons, "repeats")
				b.ReportMetric(most, "most-repeats")
				b.ReportMetric(gap/seasons, "gap")
			})
		}
	}
}

// BenchmarkLargeFieldInFours pairs the sixth round.
func BenchmarkLargeFieldInFours(b *testing.B) {
	for _, players := range []int{256, 1023, 1024, 4096} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			file, random := atTables(4, players, 6, 1), rand.New(rand.NewPCG(1, 1))
			for range 5 {
				playByLot(b, file, random)
			}
			for b.Loop() {
				_, err := file.PairNext()
				require.NoError(b, err)
			}
			playByLot(b, file, random)
			b.ReportMetric(float64(repeats(file)), "repeats")
			b.ReportMetric(meanGap(file), "gap")
		})
	}
}
