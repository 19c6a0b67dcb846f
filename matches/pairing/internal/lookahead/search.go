package lookahead

import "slices"

const unpaired = -1

// search fills rounds from a pool by backtracking.
type search struct {
	pool pool
	// pivot takes its opponents in rising order, since the order of rounds is immaterial.
	pivot   int
	rounds  [][]int // each vertex's mate, by round
	options [][]int // by round, how many unpaired vertices each could still meet
	steps   int     // left to spend
}

// schedule gives so many pairings that fit in the pool together, or nil.
func (p *planner) schedule(pool pool, rounds int) [][]int {
	if pool = pool.clone(); !pool.trim(rounds) {
		return nil
	}
	if p.size <= exactSize && (!p.afford(p.size<<p.size) || pool.tooThin(rounds)) {
		return nil
	}
	// One bad early choice can take for ever to undo, so start afresh with twice the steps.
	for left, attempt := min(p.limit, p.budget), 4*rounds*p.size*p.size*p.size; left > 0; attempt *= 2 {
		allowed := min(attempt, left)
		s := newSearch(pool, rounds, allowed)
		found := s.startRound(0, 0)
		p.budget, left = p.budget-(allowed-s.steps), left-allowed
		if found {
			return s.rounds
		}
		if s.steps >= 0 {
			return nil
		}
	}
	p.unsure = true
	return nil
}

func newSearch(pool pool, rounds, steps int) *search {
	s := &search{pool: pool, pivot: pool.tightest(), steps: steps}
	for range rounds {
		s.rounds = append(s.rounds, slices.Repeat([]int{unpaired}, pool.size))
		s.options = append(s.options, make([]int, pool.size))
	}
	return s
}

// startRound pairs the pivot with a vertex from first on, and then everyone else.
func (s *search) startRound(round, first int) bool {
	if round == len(s.rounds) {
		return true
	}
	s.steps -= 2 * s.pool.size * s.pool.size
	before := s.pool
	defer func() { s.pool = before }()
	if s.pool = before.clone(); !s.pool.trim(len(s.rounds) - round) {
		return false
	}
	for u := range s.pool.size {
		s.options[round][u] = 0
		for _, left := range s.pool.row(u) {
			s.options[round][u] += min(left, 1)
		}
	}
	row := s.pool.row(s.pivot)
	for v := first; sum(row[v:]) >= len(s.rounds)-round; v++ {
		if row[v] > 0 && s.try(round, s.pivot, v) {
			return true
		}
	}
	return false
}

// extend pairs the vertex with the fewest options next, so dead ends show early.
func (s *search) extend(round int) bool {
	mate, options, u := s.rounds[round], s.options[round], unpaired
	for v := range mate {
		if mate[v] == unpaired && (u == unpaired || options[v] < options[u]) {
			u = v
		}
	}
	if u == unpaired {
		return s.startRound(round+1, mate[s.pivot])
	}
	// Always starting from vertex 0 would use up the pairs within small groups and strand the rest.
	start := int(uint32(s.steps) * 2654435761 >> 16)
	for i := range mate {
		if v := (start + i) % len(mate); mate[v] == unpaired && s.pool.row(u)[v] > 0 && s.try(round, u, v) {
			return true
		}
	}
	return false
}

func (s *search) try(round, u, v int) bool {
	if s.steps -= 4 * s.pool.size; s.steps < 0 {
		return false
	}
	mate := s.rounds[round]
	mate[u], mate[v] = v, u
	s.pool.add(u, v, -1)
	s.countOptions(round, u, v, -1)
	if s.extend(round) {
		return true
	}
	s.countOptions(round, u, v, +1)
	s.pool.add(u, v, +1)
	mate[u], mate[v] = unpaired, unpaired
	return false
}

func (s *search) countOptions(round, u, v, change int) {
	options, first, second := s.options[round], s.pool.row(u), s.pool.row(v)
	for w := range options {
		options[w] += change * (min(first[w], 1) + min(second[w], 1))
	}
}
