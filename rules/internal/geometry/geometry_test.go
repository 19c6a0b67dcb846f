package geometry

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules/internal/limit"
)

func TestMeasurements(t *testing.T) {
	assert.InDelta(t, 3.5, Circle{Point{0, 0}, 0.5}.Gap(Circle{Point{3, 4}, 1}), 1e-12)
	assert.Zero(t, Circle{Point{0, 0}, 2}.Gap(Circle{Point{1, 0}, 2}))

	ell := Polygon([]Point{{0, 0}, {6, 0}, {6, 2}, {2, 2}, {2, 6}, {0, 6}})
	assert.InDelta(t, 1, ell.Depth(Point{5, 1}), 1e-12)
	assert.InDelta(t, -2, ell.Depth(Point{4, 4}), 1e-12, "in the notch")

	strip := Strip(Circle{Point{0, 0}, 0.5}, Point{0, 3}, 2, 6)
	assert.InDelta(t, -1.5, strip.Depth(Point{0, 8}), 1e-12, "it ends at 6.5")
	assert.InDelta(t, -2, strip.Depth(Point{3, 4}), 1e-12)
}

func TestSquares(t *testing.T) {
	for to, want := range map[Point][2]float64{{0, 0}: {0, 0}, {3, 0}: {3, 3}, {1, 1}: {1, 1}, {2, -2}: {3, 2}, {-3, 4}: {6, 4}} {
		assert.Equal(t, want, [2]float64{Squares(Point{}, to, false), Squares(Point{}, to, true)}, to)
	}
}

func TestTwoBlockersTogetherHideWhatNeitherDoes(t *testing.T) {
	a, b := Circle{Point{0, 0}, 1}, Circle{Point{20, 0}, 1}
	upper, lower := Polygon([]Point{{10, -0.6}, {10, 5}}), Polygon([]Point{{10, 0.6}, {10, -5}})
	assert.True(t, Sees(a, b, []*Shape{&upper}, 0, new(limit.Budget)))
	assert.True(t, Sees(a, b, []*Shape{&lower}, 0, new(limit.Budget)))
	assert.False(t, Sees(a, b, []*Shape{&upper, &lower}, 0, new(limit.Budget)))
}

func randomBase(random *rand.Rand) Circle {
	return Circle{Point{20 * random.Float64(), 20 * random.Float64()}, 0.4 + random.Float64()}
}

func within(random *rand.Rand, c Circle) Point {
	y, x := math.Sincos(2 * math.Pi * random.Float64())
	return c.Centre.plus(Point{x, y}.times(c.Radius * min(1.5*random.Float64(), 1)))
}

// randomShape is a disc, a screen, or a polygon that may be concave.
func randomShape(random *rand.Rand) *Shape {
	around := Circle{randomBase(random).Centre, 6}
	switch random.IntN(3) {
	case 0:
		return new(Disc(Circle{around.Centre, 4 * random.Float64()}))
	case 1:
		return new(Screen([]Circle{{within(random, around), 0.5}, {within(random, around), 0.5}, {around.Centre, 0.5}}))
	}
	corners := make([]Point, 2+random.IntN(6))
	for i := range corners {
		corners[i] = within(random, around)
	}
	return new(Polygon(corners))
}

// meets is the plain test of one line against one shape.
func meets(from, to Point, s *Shape) bool {
	if len(s.corners) == 0 {
		return s.bounds.Centre.toSegment(from, to) <= s.bounds.Radius
	}
	side := func(a, b, p Point) float64 { return b.minus(a).cross(p.minus(a)) }
	for i, a := range s.corners {
		b := s.corners[(i+1)%len(s.corners)]
		if side(from, to, a)*side(from, to, b) <= 0 && side(a, b, from)*side(a, b, to) <= 0 {
			return true
		}
	}
	return false
}

func TestSightIsDeniedOnlyWhenEveryLineIsBlocked(t *testing.T) {
	random, denied := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		a, b, slack := randomBase(random), randomBase(random), random.Float64()/2
		first, second := randomShape(random), randomShape(random)
		blockers := []*Shape{first, second}
		sees := Sees(a, b, blockers, slack, new(limit.Budget))
		require.Equal(t, sees, Sees(b, a, blockers, slack, new(limit.Budget)), "sight is mutual")
		if sees {
			continue
		}
		denied++
		require.True(t, first.Between(a, b) || second.Between(a, b))
		for range 100 {
			from, to := within(random, Circle{a.Centre, a.Radius + slack}), within(random, Circle{b.Centre, b.Radius + slack})
			if !meets(from, to, first) && !meets(from, to, second) {
				require.Failf(t, "a clear line was denied", "from %v to %v past %v and %v", from, to, first, second)
			}
		}
	}
	assert.Greater(t, denied, 200)
}

func TestAWideWallBlocksAtAnyAngle(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		y, x := math.Sincos(2 * math.Pi * random.Float64())
		ahead, aside, a := Point{x, y}, Point{-y, x}, randomBase(random)
		b := Circle{a.Centre.plus(ahead.times(12)), a.Radius}
		middle := a.Centre.plus(ahead.times(3 + 6*random.Float64()))
		wall := Polygon([]Point{middle.plus(aside.times(2)), middle.minus(aside.times(2))})
		require.False(t, Sees(a, b, []*Shape{&wall}, 0.5, new(limit.Budget)))
	}
}

func TestAScreenHoldsItsBasesAndTheSpaceBetween(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		a, b := randomBase(random), randomBase(random)
		screen := Screen([]Circle{a, randomBase(random), b})
		share := random.Float64()
		between := a.Centre.times(share).plus(b.Centre.times(1 - share))
		require.Greater(t, screen.Depth(between), 0.98*min(a.Radius, b.Radius))
		require.Negative(t, screen.Depth(Point{-1.5, 20 * share}))
	}
}
