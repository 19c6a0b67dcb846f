package pairing

import "github.com/muster/muster/matches/pairing/internal/band"

// tradeReach is how many places away a player looks for an equal to trade opponents with.
const tradeReach = 32

// match gives each place's partner in a cheapest pairing.
func (l *line) match() []int {
	if mate, ok := l.neighbours(); ok {
		return mate
	}
	return band.Match(l, l.opposites()...)
}

// neighbours is the quick way to pair an even field. Pairing neighbours in the line gives the smallest possible
// gaps in points. It then swaps players on equal points to remove every other cost, such as a rematch. If that
// works the pairing is the cheapest there is; if not, ok is false and the caller must search.
func (l *line) neighbours() (mate []int, ok bool) {
	if l.Len()%2 == 1 {
		return nil, false
	}
	order := make([]int, l.Len())
	for i := range order {
		order[i] = i
	}
	for i := 0; i < len(order); i += 2 {
		if !l.unhindered(order, i) && !l.trade(order, i+1) && !l.trade(order, i) {
			return nil, false
		}
	}
	mate = make([]int, len(order))
	for i, u := range order {
		mate[u] = order[i^1]
	}
	return mate, true
}

// unhindered reports whether the game of order[i] costs only its gap in points.
func (l *line) unhindered(order []int, i int) bool {
	u, v := order[i], order[i^1]
	return l.Cost(u, v) == l.Distance(u, v)
}

// trade swaps order[i] with an equal nearby, if that leaves both games unhindered.
func (l *line) trade(order []int, i int) bool {
	for j := max(i-tradeReach, 0); j < min(i+tradeReach, len(order)); j++ {
		if l.entrants[order[i]].points != l.entrants[order[j]].points {
			continue
		}
		order[i], order[j] = order[j], order[i]
		if l.unhindered(order, i) && l.unhindered(order, j) {
			return true
		}
		order[i], order[j] = order[j], order[i]
	}
	return false
}
