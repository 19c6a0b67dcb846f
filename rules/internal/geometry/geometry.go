// Package geometry measures a table seen from above: round bases, the outlines
// of scenery, templates and lines of sight. It knows no rules.
package geometry

import "math"

// Point is a place, or the step from one place to another.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Distance is the length of the straight line to q.
func (p Point) Distance(q Point) float64 {
	step := p.minus(q)
	return math.Sqrt(step.dot(step))
}

// toSegment is the distance to the nearest point between a and b.
func (p Point) toSegment(a, b Point) float64 {
	edge := b.minus(a)
	if edge.dot(edge) == 0 {
		return p.Distance(a)
	}
	share := min(max(p.minus(a).dot(edge)/edge.dot(edge), 0), 1)
	return p.Distance(a.plus(edge.times(share)))
}

// Circle is a model's base.
type Circle struct {
	Centre Point
	Radius float64
}

// Gap is the distance from edge to edge, and zero for bases that touch.
func (c Circle) Gap(other Circle) float64 {
	return max(c.Centre.Distance(other.Centre)-c.Radius-other.Radius, 0)
}

// rimPoints is how many points stand for a base's edge. No point of the edge is
// further from one of them than rimError times the radius.
const (
	rimPoints = 16
	rimError  = math.Pi / rimPoints
)

var compass = func() (directions [rimPoints]Point) {
	for i := range directions {
		directions[i].Y, directions[i].X = math.Sincos(2 * math.Pi * float64(i) / rimPoints)
	}
	return directions
}()

func (c Circle) rim() (points [rimPoints]Point) {
	for i, direction := range compass {
		points[i] = c.Centre.plus(direction.times(c.Radius))
	}
	return points
}

// ray gives places as how far along a line they are, and how far to its left.
type ray struct{ origin, direction Point }

// newRay points along x where the two places are the same.
func newRay(from, towards Point) ray {
	length := from.Distance(towards)
	if length == 0 {
		return ray{from, Point{X: 1}}
	}
	return ray{from, towards.minus(from).times(1 / length)}
}

func (r ray) place(p Point) (along, aside float64) {
	step := p.minus(r.origin)
	return r.direction.dot(step), r.direction.cross(step)
}
