package blossom

// enlist puts an outermost node in a tree.
func (s *solver) enlist(b int, as label, root int) {
	s.relabel(b, as)
	s.nodes[b].tree = root
	s.members[root] = append(s.members[root], b)
}

// join enlists a node and schedules what may follow from that.
func (s *solver) join(b int, as label, root int) {
	s.enlist(b, as, root)
	if as == even {
		s.watch(b)
	} else if s.nodes[b].size > 1 {
		s.agenda.add(s.nodes[b].own.Minus(s.agenda.now), event{edge: none, blossom: b})
	}
}

// grow adds a free node and its mate to a tree, by a link from the node to the tree.
func (s *solver) grow(entry link) {
	b, root := s.top(entry.from), s.nodes[s.top(entry.to)].tree
	s.nodes[b].entry = entry
	s.join(b, odd, root)
	s.join(s.top(s.vertices[s.nodes[b].base].mate), even, root)
}

// up gives the link from a node to its parent in the tree. At the root it leads to none.
func (s *solver) up(b int) link {
	n := &s.nodes[b]
	if n.label == odd {
		return n.entry
	}
	return link{n.base, s.vertices[n.base].mate}
}

// above gives a node's parent in the tree, or none.
func (s *solver) above(b int) int {
	if to := s.up(b).to; to != none {
		return s.top(to)
	}
	return none
}

// augment matches a tight link between two trees and frees their nodes.
func (s *solver) augment(bridge link) {
	var freed []int
	for _, end := range [...]int{bridge.from, bridge.to} {
		root := s.nodes[s.top(end)].tree
		s.flipToRoot(end)
		for _, b := range s.members[root] {
			if n := &s.nodes[b]; n.label != free && n.tree == root {
				s.relabel(b, free)
				freed = append(freed, b)
			}
		}
		s.members[root] = nil
	}
	s.match(bridge)
	s.exposed -= 2
	if s.exposed > 0 {
		for _, b := range freed {
			s.watch(b)
		}
	}
}

// flipToRoot swaps matched and unmatched links from an even vertex up to its
// root, and leaves that vertex to be matched by the caller.
func (s *solver) flipToRoot(v int) {
	b := s.top(v)
	parent := s.above(b)
	s.rebase(b, v)
	for parent != none {
		entry := s.nodes[parent].entry
		b = s.top(entry.to)
		next := s.above(b)
		s.matchBetween(parent, b, entry)
		parent = next
	}
}

// matchBetween matches a link from node a to node b.
func (s *solver) matchBetween(a, b int, l link) {
	s.rebase(a, l.from)
	s.rebase(b, l.to)
	s.match(l)
}
