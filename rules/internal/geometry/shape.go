package geometry

import (
	"cmp"
	"math"
	"slices"
)

// Shape is a polygon, convex or not, or a circle.
type Shape struct {
	// corners is empty for a circle, which is then its own bounds.
	corners []Point
	bounds  Circle
}

// Disc is the shape of a circle.
func Disc(c Circle) Shape { return Shape{bounds: c} }

// Polygon is the shape with these corners, in order. Two make a thin wall.
func Polygon(corners []Point) Shape {
	s := Shape{corners: corners}
	for _, corner := range corners {
		s.bounds.Centre = s.bounds.Centre.plus(corner.times(1 / float64(len(corners))))
	}
	for _, corner := range corners {
		s.bounds.Radius = max(s.bounds.Radius, s.bounds.Centre.Distance(corner))
	}
	return s
}

// Screen is the bases together with all the space between them. It is never
// larger than the true outline.
func Screen(bases []Circle) Shape {
	if len(bases) == 1 {
		return Disc(bases[0])
	}
	points := make([]Point, 0, rimPoints*len(bases))
	for _, base := range bases {
		rim := base.rim()
		points = append(points, rim[:]...)
	}
	slices.SortFunc(points, func(p, q Point) int { return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y)) })
	lower := halfHull(points)
	slices.Reverse(points)
	return Polygon(append(lower, halfHull(points)...))
}

// halfHull is one side of the convex hull of sorted points, without its last corner.
func halfHull(points []Point) (hull []Point) {
	for _, p := range points {
		for n := len(hull); n >= 2 && hull[n-1].minus(hull[n-2]).cross(p.minus(hull[n-2])) <= 0; n-- {
			hull = hull[:n-1]
		}
		hull = append(hull, p)
	}
	return hull[:max(len(hull)-1, 0)]
}

// Cost is the number of edges that one question about the shape looks at.
func (s *Shape) Cost() int { return len(s.corners) + 1 }

// Depth is how far inside the shape a point lies. It is negative outside, so a
// base is wholly inside from its radius up, and touches from minus its radius.
func (s *Shape) Depth(p Point) float64 {
	if len(s.corners) == 0 {
		return s.bounds.Radius - s.bounds.Centre.Distance(p)
	}
	nearest, inside := math.Inf(1), false
	a := s.corners[len(s.corners)-1]
	for _, b := range s.corners {
		nearest = min(nearest, p.toSegment(a, b))
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		a = b
	}
	if inside {
		return nearest
	}
	return -nearest
}

// Strip is a template laid against the edge of a base, pointing at a place.
func Strip(from Circle, towards Point, width, length float64) Shape {
	ahead := newRay(from.Centre, towards).direction
	left := Point{-ahead.Y, ahead.X}.times(width / 2)
	near := from.Centre.plus(ahead.times(from.Radius))
	far := near.plus(ahead.times(length))
	return Polygon([]Point{near.plus(left), near.minus(left), far.minus(left), far.plus(left)})
}
