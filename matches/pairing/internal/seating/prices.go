package seating

import "slices"

// prices is what a field's seatings cost.
type prices struct {
	Field
	players int
	pairs   []Cost // Together for every pair, or nil in a field too large for that
	// full and short are what it costs to give each player a table of that kind. Both are measured from the last
	// player who should have a short one. The best choice then costs nothing, which lets a search give up early.
	full, short []Cost
}

func newPrices(field Field) *prices {
	n := len(field.Order)
	p := &prices{Field: field, players: n, full: make([]Cost, n), short: make([]Cost, n)}
	if n <= maxPlanned {
		p.pairs = make([]Cost, n*n)
		for u := range n {
			for v := range u {
				cost := field.Together(u, v)
				p.pairs[u*n+v], p.pairs[v*n+u] = cost, cost
			}
		}
	}
	shortSeats := seats(slices.DeleteFunc(slices.Clone(field.Sizes), func(size int) bool { return !p.isShort(size) }))
	if shortSeats == 0 {
		return p
	}
	for u := range n {
		p.short[u] = field.Short(u)
	}
	last := slices.SortedFunc(slices.Values(p.short), Cost.Compare)[shortSeats-1]
	for u, cost := range p.short {
		if p.short[u] = cost.Minus(last); cost.Less(last) {
			p.full[u], p.short[u] = last.Minus(cost), Cost{}
		}
	}
	return p
}

func (p *prices) isShort(size int) bool { return size < p.Sizes[0] }

// joining is the cost of a player taking a seat at a table of some size, beside all of others but one.
func (p *prices) joining(u, size int, others []int, but int) Cost {
	cost := p.full[u]
	if p.isShort(size) {
		cost = p.short[u]
	}
	for _, v := range others {
		switch {
		case v == but:
		case p.pairs != nil:
			cost = cost.Plus(p.pairs[u*p.players+v])
		default:
			cost = cost.Plus(p.Together(u, v))
		}
	}
	return cost
}

// inPlaceOf is the cost of u in the seat that v has.
func (p *prices) inPlaceOf(r *room, u, v int) Cost {
	table := r.tables[r.at[v]]
	return p.joining(u, len(table), table, v)
}

// swapping is what it would add to the cost if two players at different tables changed seats.
func (p *prices) swapping(r *room, u, v int) Cost {
	return p.inPlaceOf(r, u, v).Plus(p.inPlaceOf(r, v, u)).Minus(p.inPlaceOf(r, u, u)).Minus(p.inPlaceOf(r, v, v))
}

func (p *prices) total(r *room) (cost Cost) {
	for _, table := range r.tables {
		for i, u := range table {
			cost = cost.Plus(p.joining(u, len(table), table[:i], u))
		}
	}
	return cost
}
