// Package band finds the cheapest perfect matching of a complete graph without
// building it. It solves on edges between near neighbours in a line, checks all
// other pairs against the duals, adds those that might help, and repeats.
package band

import "github.com/muster/muster/matches/pairing/internal/blossom"

const (
	// width is how many unhindered later neighbours each vertex starts with.
	width = 4
	// horizon is how far along the line they are looked for.
	horizon = 64
)

// Line is a complete graph whose vertices stand so that cheap edges are mostly
// short. If Len is odd, vertex Len is added to take the one who is left out.
type Line interface {
	Len() int
	// Cost is never less than the zero Cost. Only v may be the added vertex.
	Cost(u, v int) blossom.Cost
	// Kind is equal for vertices that Floor and Distance cannot tell apart.
	Kind(v int) int
	// Floor is at most the cost between any two vertices of these kinds. The check
	// is quick if each vertex has few edges that cost more than their floor.
	Floor(u, v int) blossom.Cost
	// Distance is at most the floor between u and any vertex from v on, for u <= v.
	Distance(u, v int) blossom.Cost
}

// Match gives each vertex's partner in a cheapest perfect matching. It starts
// with the likely edges too, which saves time where cheap edges can be long.
func Match(line Line, likely ...blossom.Edge) []int {
	size, edges := line.Len(), append(neighbours(line), likely...)
	if size%2 == 1 {
		size, edges = size+1, withOddOneOut(line, edges)
	}
	for quota := 2; ; quota *= 2 {
		// Adjacent vertices are always joined, so a perfect matching exists.
		matching, _ := blossom.Solve(size, edges)
		missing := undercutting(line, matching, quota)
		if len(missing) == 0 {
			return matching.Mate
		}
		edges = append(edges, missing...)
	}
}

func neighbours(line Line) []blossom.Edge {
	size := line.Len()
	// There is room for the odd one out, and for some hindered and missing edges.
	edges := make([]blossom.Edge, 0, size*(width+size%2)+size/8)
	for u := range size {
		for v, found := u+1, 0; v < min(size, u+horizon) && found < width; v++ {
			cost := line.Cost(u, v)
			unhindered := cost.First == 0 && cost.Second == 0
			if unhindered {
				found++
			}
			if unhindered || v == u+1 {
				edges = append(edges, blossom.Edge{U: u, V: v, Cost: cost})
			}
		}
	}
	return edges
}

// withOddOneOut joins the added vertex to all. Every matching uses one of these
// edges, so their least cost is taken off each, which keeps the duals small.
func withOddOneOut(line Line, edges []blossom.Edge) []blossom.Edge {
	size, start := line.Len(), len(edges)
	least := line.Cost(0, size)
	for u := range size {
		cost := line.Cost(u, size)
		if cost.Less(least) {
			least = cost
		}
		edges = append(edges, blossom.Edge{U: u, V: size, Cost: cost})
	}
	for i := start; i < len(edges); i++ {
		edges[i].Cost = edges[i].Cost.Minus(least)
	}
	return edges
}
