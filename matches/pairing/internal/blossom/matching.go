package blossom

// Matching is a cheapest perfect matching, with the duals that prove it so.
type Matching struct {
	// Mate gives each vertex's partner.
	Mate []int

	prices  []Price
	highest Cost // of the vertex duals
	nests   []nest
}

// Price is all that the duals say of one vertex. Vertices with equal prices
// get the same answers from [Matching.Undercuts].
type Price struct {
	dual Cost
	nest int // the innermost around it
}

// nest is a blossom with a positive dual. Nest 0 is the whole graph.
type nest struct {
	total         Cost // its dual plus those of the nests around it
	parent, depth int
	jump          int // a distant ancestor, to climb in logarithmic time
}

// Price gives the price of a vertex.
func (m *Matching) Price(v int) Price { return m.prices[v] }

// Undercuts reports whether an edge of this cost would violate the duals. If no
// omitted edge does, the matching is also the cheapest with all of them added.
func (m *Matching) Undercuts(a, b Price, cost Cost) bool {
	duals := a.dual.Plus(b.dual)
	return cost.times(2).Less(duals) && cost.Plus(m.shared(a.nest, b.nest)).times(2).Less(duals)
}

// Beyond reports that no edge at a, of this cost or more, can undercut the matching.
func (m *Matching) Beyond(a Price, cost Cost) bool {
	return !cost.times(2).Less(a.dual.Plus(m.highest))
}

// shared sums the duals of the blossoms around both nests.
func (m *Matching) shared(a, b int) Cost {
	for a != b {
		if m.nests[a].depth < m.nests[b].depth {
			a, b = b, a
		}
		x, y := &m.nests[a], &m.nests[b]
		switch {
		case x.depth == y.depth && x.jump != y.jump:
			a, b = x.jump, y.jump
		case x.depth == y.depth:
			a, b = x.parent, y.parent
		case m.nests[x.jump].depth >= y.depth:
			a = x.jump
		default:
			a = x.parent
		}
	}
	return m.nests[a].total
}

func (s *solver) matching() *Matching {
	m := &Matching{Mate: make([]int, len(s.vertices)), prices: make([]Price, len(s.vertices)), nests: []nest{{}}}
	for v := range s.vertices {
		m.Mate[v] = s.vertices[v].mate
		if b := s.top(v); s.nodes[b].base == v {
			m.price(s, b, 0)
		}
	}
	return m
}

// price records the vertices of node b, which lies in the given nest.
func (m *Matching) price(s *solver, b, within int) {
	n := &s.nodes[b]
	if n.size == 1 {
		m.prices[b] = Price{s.dual(b), within}
		if m.highest.Less(m.prices[b].dual) {
			m.highest = m.prices[b].dual
		}
		return
	}
	if n.own != (Cost{}) {
		within = m.addNest(within, n.own)
	}
	for _, child := range n.children {
		m.price(s, child, within)
	}
}

// addNest sets the jump as in Myers' skew-binary lists.
func (m *Matching) addNest(parent int, dual Cost) int {
	outer := m.nests[parent]
	added := nest{total: outer.total.Plus(dual), parent: parent, depth: outer.depth + 1, jump: parent}
	if far := m.nests[outer.jump]; outer.depth-far.depth == far.depth-m.nests[far.jump].depth {
		added.jump = far.jump
	}
	m.nests = append(m.nests, added)
	return len(m.nests) - 1
}
