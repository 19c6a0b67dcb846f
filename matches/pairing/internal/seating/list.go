package seating

import "slices"

// listSteps is the budget for listing seatings, in seats tried. It is enough for every seating of twelve.
const listSteps = 400_000

// priced is a seating with its cost.
type priced struct {
	*room
	cost Cost
}

// lister goes through the seatings of a field, and passes over those that begin too dearly.
type lister struct {
	*prices
	steps, wanted int
	found         []priced // the cheapest so far, in order. All have the same first component.
	tables        [][]int
	seated        []bool
}

// cheapest gives up to so many seatings, the cheapest first. None is dearer than known in the first component.
func (p *prices) cheapest(known *room, wanted int) []priced {
	l := &lister{prices: p, steps: listSteps, wanted: wanted, found: []priced{{known, p.total(known)}}}
	if p.players <= maxListed {
		l.tables, l.seated = make([][]int, len(p.Sizes)), make([]bool, p.players)
		l.open(Cost{})
	}
	return l.found
}

// open starts a table with the first player who has no seat. Tables of one size are alike, so it tries one of each.
func (l *lister) open(cost Cost) {
	first := slices.Index(l.seated, false)
	if first < 0 {
		l.keep(cost)
		return
	}
	tried := 0
	for table, size := range l.Sizes {
		if len(l.tables[table]) == 0 && size != tried {
			tried = size
			l.seat(first, table, cost)
		}
	}
}

// seat adds a player to a table, and goes on in every way from there.
func (l *lister) seat(u, table int, cost Cost) {
	l.steps--
	cost = cost.Plus(l.joining(u, l.Sizes[table], l.tables[table], u))
	if cost.First > l.found[0].cost.First || len(l.found) == l.wanted && !cost.Less(l.found[l.wanted-1].cost) {
		return
	}
	l.tables[table], l.seated[u] = append(l.tables[table], u), true
	if len(l.tables[table]) == l.Sizes[table] {
		l.open(cost)
	} else {
		for v := u + 1; v < l.players && l.steps > 0; v++ {
			if !l.seated[v] {
				l.seat(v, table, cost)
			}
		}
	}
	l.tables[table], l.seated[u] = l.tables[table][:len(l.tables[table])-1], false
}

func (l *lister) keep(cost Cost) {
	if cost.First < l.found[0].cost.First {
		l.found = nil
	}
	at := len(l.found)
	for at > 0 && cost.Less(l.found[at-1].cost) {
		at--
	}
	l.found = slices.Insert(l.found, at, priced{newRoom(l.Sizes, slices.Concat(l.tables...)), cost})
	l.found = l.found[:min(len(l.found), l.wanted)]
}
