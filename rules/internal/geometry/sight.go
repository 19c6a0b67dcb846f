package geometry

import (
	"math"

	"github.com/muster/muster/rules/internal/limit"
)

// edgeCost is the work of looking at one edge, in the budget's steps.
const edgeCost = 2

// Between reports whether the shape may lie on some line from one base to the other.
func (s *Shape) Between(a, b Circle) bool {
	return s.bounds.Centre.toSegment(a.Centre, b.Centre) <= s.bounds.Radius+max(a.Radius, b.Radius)
}

// Sees reports whether a line may run from any part of one base to any part of
// the other past all the blockers, were each base up to slack from where it is
// said to be. False is a proof; true is not. It is true once the budget is spent.
func Sees(a, b Circle, blockers []*Shape, slack float64, budget *limit.Budget) bool {
	widest := max(a.Radius, b.Radius)
	if !blocked(a.Centre, b.Centre, blockers, slack, budget) {
		return true
	}
	if blocked(a.Centre, b.Centre, blockers, slack+widest, budget) {
		return false
	}
	// Any line between the bases is close to one between these points.
	farRim := b.rim()
	for _, from := range a.rim() {
		for _, to := range farRim {
			if !blocked(from, to, blockers, slack+widest*rimError, budget) {
				return true
			}
		}
	}
	return false
}

// blocked reports whether one blocker cuts the line wherever, within margin, its ends are moved.
func blocked(from, to Point, blockers []*Shape, margin float64, budget *limit.Budget) bool {
	c := corridor{ray: newRay(from, to), start: margin, end: from.Distance(to) - margin, halfWidth: margin}
	if c.start > c.end {
		return false
	}
	for _, blocker := range blockers {
		if !budget.Spend(edgeCost * blocker.Cost()) {
			return false
		}
		if c.cutBy(blocker) {
			return true
		}
	}
	return false
}

// corridor is a rectangle along a ray.
type corridor struct {
	ray
	start, end, halfWidth float64
}

// cutBy reports whether the shape reaches from one side of the corridor to the
// other without passing round either end.
func (c *corridor) cutBy(s *Shape) bool {
	if len(s.corners) == 0 {
		along, aside := c.place(s.bounds.Centre)
		beyond := along - min(max(along, c.start), c.end)
		return math.Hypot(beyond, math.Abs(aside)+c.halfWidth) < s.bounds.Radius
	}
	// Follow the outline twice round, as a stretch of it may span the first corner.
	var left, right bool
	n := len(s.corners)
	along, aside := c.place(s.corners[n-1])
	for i := range 2 * n {
		nextAlong, nextAside := c.place(s.corners[i%n])
		if along < c.start || along > c.end {
			left, right = false, false
		}
		if max(along, nextAlong) >= c.start && min(along, nextAlong) <= c.end {
			enters, leaves := aside, nextAside
			if along != nextAlong {
				slope := (nextAside - aside) / (nextAlong - along)
				enters += slope * (min(max(along, c.start), c.end) - along)
				leaves += slope * (min(max(nextAlong, c.start), c.end) - nextAlong)
			}
			left = left || max(enters, leaves) > c.halfWidth
			right = right || min(enters, leaves) < -c.halfWidth
			if left && right {
				return true
			}
		}
		along, aside = nextAlong, nextAside
	}
	return false
}
