package blossom_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/matches/pairing/internal/blossom"
)

type costs map[[2]int]blossom.Cost

// randomGraph draws small costs, so that ties and blossoms are common.
func randomGraph(random *rand.Rand, size int) ([]blossom.Edge, costs) {
	density, spread := 0.15+random.Float64(), 1+random.Int64N(30)
	var edges []blossom.Edge
	byPair := costs{}
	for v := range size {
		for u := range v {
			if random.Float64() < density {
				cost := blossom.Cost{
					First: random.Int64N(5) / 4, Second: random.Int64N(5) / 3,
					Third: random.Int64N(spread), Fourth: random.Int64N(2),
				}
				edges, byPair[[2]int{u, v}] = append(edges, blossom.Edge{U: u, V: v, Cost: cost}), cost
			}
		}
	}
	random.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return edges, byPair
}

// bruteForce gives the least cost of matching each set of vertices that can be matched.
func bruteForce(size int, byPair costs) map[uint]blossom.Cost {
	least := map[uint]blossom.Cost{0: {}}
	for set := uint(1); set < 1<<size; set++ {
		u := bits.TrailingZeros(set)
		for v := u + 1; v < size && bits.OnesCount(set)%2 == 0; v++ {
			cost, joined := byPair[[2]int{u, v}]
			rest, possible := least[set&^(1<<u|1<<v)]
			if best, known := least[set]; set>>v&1 == 1 && joined && possible && (!known || rest.Plus(cost).Less(best)) {
				least[set] = rest.Plus(cost)
			}
		}
	}
	return least
}

func (c costs) of(t *testing.T, mate []int) (total blossom.Cost) {
	t.Helper()
	for u, v := range mate {
		require.Equal(t, u, mate[v])
		cost, joined := c[[2]int{min(u, v), max(u, v)}]
		require.True(t, joined)
		if u < v {
			total = total.Plus(cost)
		}
	}
	return total
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	impossible := 0
	for seed := range uint64(2500) {
		random := rand.New(rand.NewPCG(seed, 1))
		size := random.IntN(13)
		edges, byPair := randomGraph(random, size)
		want, possible := bruteForce(size, byPair)[1<<size-1]
		matching, ok := blossom.Solve(size, edges)
		require.Equal(t, possible, ok, "seed %d", seed)
		if ok {
			require.Equal(t, want, byPair.of(t, matching.Mate), "seed %d", seed)
		} else {
			impossible++
		}
	}
	assert.InDelta(t, 1250, impossible, 750, "both answers are well covered")
}

// Graphs too large for brute force are checked from the other side: the duals
// admit every edge, and would not admit a matched edge that was any cheaper.
func TestDualsProveLargeMatchings(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		size := 2 * (25 + random.IntN(25))
		edges, byPair := randomGraph(random, size)
		matching, ok := blossom.Solve(size, edges)
		require.True(t, ok, "seed %d", seed)
		byPair.of(t, matching.Mate)
		for _, edge := range edges {
			a, b := matching.Price(edge.U), matching.Price(edge.V)
			cheaper := edge.Cost.Minus(blossom.Cost{Fourth: 1})
			if matching.Undercuts(a, b, edge.Cost) || matching.Mate[edge.U] == edge.V && !matching.Undercuts(a, b, cheaper) {
				require.Failf(t, "duals do not fit", "seed %d, edge %v", seed, edge)
			}
		}
	}
}
