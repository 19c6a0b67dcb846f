package band_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/matches/pairing/internal/band"
	"github.com/muster/muster/matches/pairing/internal/blossom"
)

// hindered is points on a line, in colours that prefer not to meet, with surcharges on random pairs.
type hindered struct {
	points    []int64
	colours   []int
	surcharge [][]blossom.Cost
}

func (h hindered) Len() int       { return len(h.points) }
func (h hindered) Kind(v int) int { return int(h.points[v])*8 + h.colours[v] }

func (h hindered) Distance(u, v int) blossom.Cost {
	return blossom.Cost{Third: (h.points[u] - h.points[v]) * (h.points[u] - h.points[v])}
}

func (h hindered) Floor(u, v int) blossom.Cost {
	if h.colours[u] == h.colours[v] {
		return h.Distance(u, v).Plus(blossom.Cost{Fourth: 1})
	}
	return h.Distance(u, v)
}

func (h hindered) Cost(u, v int) blossom.Cost {
	surcharge := h.surcharge[max(u, v)][min(u, v)]
	if v == h.Len() {
		return surcharge
	}
	return h.Floor(u, v).Plus(surcharge)
}

func randomLine(random *rand.Rand) hindered {
	var h hindered
	size, spread, colours, barred := 1+random.IntN(90), int64(1)<<random.IntN(10), 1+random.IntN(4), random.Float64()
	for range size {
		h.points = append(h.points, random.Int64N(spread))
		h.colours = append(h.colours, random.IntN(1+random.IntN(colours)))
	}
	slices.Sort(h.points)
	for v := range size + 1 {
		h.surcharge = append(h.surcharge, make([]blossom.Cost, v))
		for u := range v {
			if random.Float64() < barred {
				h.surcharge[v][u] = blossom.Cost{First: random.Int64N(2), Second: random.Int64N(3)}
			}
		}
	}
	return h
}

func TestBandAgreesWithTheCompleteGraph(t *testing.T) {
	for seed := range uint64(1000) {
		line := randomLine(rand.New(rand.NewPCG(seed, 3)))
		size := line.Len() + line.Len()%2
		var edges []blossom.Edge
		for v := range size {
			for u := range v {
				edges = append(edges, blossom.Edge{U: u, V: v, Cost: line.Cost(u, v)})
			}
		}
		total := func(mate []int) (sum blossom.Cost) {
			for u, v := range mate {
				if u < v {
					sum = sum.Plus(line.Cost(u, v))
				}
			}
			return sum
		}
		complete, ok := blossom.Solve(size, edges)
		require.True(t, ok)
		require.Equal(t, total(complete.Mate), total(band.Match(line)), "seed %d", seed)
	}
}
