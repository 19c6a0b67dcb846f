package blossom

import "slices"

// shrink makes a blossom of the odd cycle that a tight link closes within a tree.
func (s *solver) shrink(closing link) {
	stem := s.commonAncestor(s.top(closing.from), s.top(closing.to))
	children, links := make([]int, 0, 3), make([]link, 0, 3)
	for b := s.top(closing.from); b != stem; b = s.above(b) {
		children, links = append(children, b), append(links, s.up(b).reversed())
	}
	children = append(children, stem)
	slices.Reverse(children)
	slices.Reverse(links)
	links = append(links, closing)
	for b := s.top(closing.to); b != stem; b = s.above(b) {
		children, links = append(children, b), append(links, s.up(b))
	}

	wereOdd := make([]int, 0, 8)
	for _, child := range children {
		if s.nodes[child].label == odd {
			wereOdd = append(wereOdd, child)
		}
		s.relabel(child, free)
	}
	s.enlist(s.enclose(children, links), even, s.nodes[stem].tree)
	for _, child := range wereOdd {
		s.watch(child)
	}
}

// commonAncestor climbs from both nodes in turn, so it costs the cycle's length and not the tree's depth.
func (s *solver) commonAncestor(a, b int) int {
	s.visits++
	for ; ; a, b = b, a {
		if a == none {
			continue
		}
		if s.nodes[a].visit == s.visits {
			return a
		}
		s.nodes[a].visit = s.visits
		a = s.above(a)
	}
}

// enclose makes a free blossom of a cycle of free nodes.
func (s *solver) enclose(children []int, links []link) int {
	b := s.newNode()
	largest := &s.nodes[slices.MaxFunc(children, func(x, y int) int { return s.nodes[x].size - s.nodes[y].size })]
	blossom := node{
		parent: none, base: s.nodes[children[0]].base, first: s.nodes[children[0]].first,
		group: largest.group, lift: largest.lift, children: children, links: links,
	}
	for i, c := range children {
		child := &s.nodes[c]
		if child != largest {
			s.regroup(c, blossom.group, child.lift.Minus(blossom.lift))
		}
		if i > 0 {
			s.vertices[blossom.last].next = child.first
		}
		child.parent, blossom.last, blossom.size = b, child.last, blossom.size+child.size
	}
	s.nodes[b], s.owner[blossom.group] = blossom, b
	return b
}

func (s *solver) newNode() int {
	if last := len(s.spare) - 1; last >= 0 {
		b := s.spare[last]
		s.spare = s.spare[:last]
		return b
	}
	s.nodes = append(s.nodes, node{})
	return len(s.nodes) - 1
}

func (s *solver) regroup(b, group int, shift Cost) {
	for v := range s.inside(b) {
		s.vertices[v].group, s.vertices[v].dual = group, s.vertices[v].dual.Plus(shift)
	}
}

// expand replaces an odd blossom by its children. Those on the even path from
// its entry to its base stay in the tree, and the others become free.
func (s *solver) expand(b int) {
	s.relabel(b, free)
	blossom := s.nodes[b]
	s.nodes[b], s.spare = node{parent: none}, append(s.spare, b)
	for _, c := range blossom.children {
		child := &s.nodes[c]
		child.parent, child.lift, s.owner[child.group] = none, blossom.lift, c
		if child.group != blossom.group {
			s.regroup(c, child.group, Cost{})
		}
	}

	entered := s.top(blossom.entry.from)
	s.nodes[entered].entry = blossom.entry
	s.join(entered, odd, blossom.tree)
	for step := range blossom.evenPath(slices.Index(blossom.children, entered)) {
		s.nodes[step.far].entry = step.link.reversed()
		s.join(step.far, odd, blossom.tree)
		s.enlist(step.near, even, blossom.tree)
	}
	for _, c := range blossom.children {
		if s.nodes[c].label != odd {
			s.watch(c)
		}
	}
}

// step is an unmatched link of a cycle, from the child near to the child far.
type step struct {
	near, far int
	link      link
}

// evenPath yields the unmatched links on the path of even length from child i to the base.
func (n *node) evenPath(i int) func(yield func(step) bool) {
	return func(yield func(step) bool) {
		size := len(n.children)
		for j := i - 2; i%2 == 0 && j >= 0; j -= 2 {
			if !yield(step{n.children[j+1], n.children[j], n.links[j].reversed()}) {
				return
			}
		}
		for j := i + 1; i%2 == 1 && j < size; j += 2 {
			if !yield(step{n.children[j], n.children[(j+1)%size], n.links[j]}) {
				return
			}
		}
	}
}

// rebase rematches the inside of a node so that vertex v becomes its base.
func (s *solver) rebase(b, v int) {
	if s.nodes[b].base == v {
		return
	}
	for child := v; child != b; child = s.nodes[child].parent {
		blossom := &s.nodes[s.nodes[child].parent]
		i := slices.Index(blossom.children, child)
		for step := range blossom.evenPath(i) {
			s.matchBetween(step.near, step.far, step.link)
		}
		rotate(blossom.children, i)
		rotate(blossom.links, i)
		blossom.base = v
	}
}

// rotate moves element i to the front and keeps the cyclic order.
func rotate[T int | link](cycle []T, i int) {
	slices.Reverse(cycle[:i])
	slices.Reverse(cycle[i:])
	slices.Reverse(cycle)
}
