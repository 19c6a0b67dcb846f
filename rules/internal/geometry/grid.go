package geometry

import "math"

// Squares counts the way between two squares of a grid, where the first
// diagonal step counts 1 and each later one 2. With agile, every step counts 1.
func Squares(from, to Point, agile bool) float64 {
	across, along := math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)
	steps, diagonals := max(across, along), min(across, along)
	if agile {
		return steps
	}
	return steps + max(diagonals-1, 0)
}
