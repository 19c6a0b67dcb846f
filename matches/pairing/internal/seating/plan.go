package seating

import "math"

// plan is several rounds that are searched together for the fewest repeats.
type plan struct {
	players int
	rounds  []*room
	met     []int32 // for every pair, their meetings so far and in the plan
	// load has, by round, table and player, the sum of met between that player and those at that table.
	// It is kept up to date so that the worth of a swap can be read off.
	load [][][]int32
	// repeats counts, for each planned meeting, those of the same pair before it.
	repeats int
	// enough is the number of repeats at which a search stops, because it cannot remove them.
	enough int
	dice   dice
}

func newPlan(players int, met func(u, v int) int, rounds []*room) *plan {
	p := &plan{players: players, rounds: rounds, met: make([]int32, players*players), load: make([][][]int32, len(rounds))}
	for r, round := range rounds {
		for range round.tables {
			p.load[r] = append(p.load[r], make([]int32, players))
		}
	}
	for u := range players {
		for v := range u {
			p.count(u, v, int32(met(u, v)))
		}
	}
	for _, round := range rounds {
		for _, table := range round.tables {
			for i, u := range table {
				for _, v := range table[:i] {
					p.meet(u, v)
				}
			}
		}
	}
	return p
}

// count adds to the meetings of a pair.
func (p *plan) count(u, v int, by int32) {
	p.met[u*p.players+v] += by
	p.met[v*p.players+u] += by
	for r, round := range p.rounds {
		if u < len(round.at) {
			p.load[r][round.at[u]][v] += by
		}
		if v < len(round.at) {
			p.load[r][round.at[v]][u] += by
		}
	}
}

func (p *plan) meet(u, v int) {
	p.repeats += int(p.met[u*p.players+v])
	p.count(u, v, 1)
}

func (p *plan) part(u, v int) {
	p.count(u, v, -1)
	p.repeats -= int(p.met[u*p.players+v])
}

// swap exchanges two players' seats in one round.
func (p *plan) swap(r, u, v int) {
	round := p.rounds[r]
	if round.at[u] == round.at[v] {
		return
	}
	for _, pair := range [2][2]int{{u, v}, {v, u}} {
		for _, mate := range round.tables[round.at[pair[0]]] {
			if mate != pair[0] {
				p.part(pair[0], mate)
				p.meet(pair[1], mate)
			}
		}
	}
	from, to := p.load[r][round.at[u]], p.load[r][round.at[v]]
	metU, metV := p.met[u*p.players:][:p.players], p.met[v*p.players:][:p.players]
	for w := range from {
		from[w] += metV[w] - metU[w]
		to[w] += metU[w] - metV[w]
	}
	round.swap(u, v)
}

// reseat makes a round the same as another room, with tables of the same sizes.
func (p *plan) reseat(r int, like *room) {
	round := p.rounds[r]
	for u, table := range like.at {
		for seat := 0; round.at[u] != table; seat++ {
			if v := round.tables[table][seat]; like.at[v] != table {
				p.swap(r, u, v)
			}
		}
	}
}

func (p *plan) snapshot() []*room {
	rounds := make([]*room, len(p.rounds))
	for r, round := range p.rounds {
		rounds[r] = round.clone()
	}
	return rounds
}

func (p *plan) restore(rounds []*room) {
	for r, round := range rounds {
		p.reseat(r, round)
	}
}

// strain is the number of other meetings that a player has with those at their table in a round.
func (p *plan) strain(r, u int) int32 {
	table := p.rounds[r].at[u]
	return p.load[r][table][u] - int32(len(p.rounds[r].tables[table])-1)
}

// swapIn is an exchange of two players in one round.
type swapIn struct{ round, u, v int }

// A bar lasts from shortestBar turns to barSpread more. Longer and shorter ones measured much the same.
const shortestBar, barSpread = 2, 8

// tabu is one search of a plan. It always makes the best swap, even for the worse, and
// then bars both players from the tables that they left for a while, so as not to go in circles.
type tabu struct {
	*plan
	allowed     func(u, v int) bool
	steps, turn int
	least       int
	barred      [][]int // by round, then by table and player: the turn until which they may not return
	strains     []int32

	next         swapIn
	change, ties int
}

// search leaves the plan with the fewest repeats that it finds in so many steps, each a swap considered.
// allowed, unless it is nil, says which swaps the first round may have.
func (p *plan) search(steps int, allowed func(u, v int) bool) {
	t := &tabu{plan: p, allowed: allowed, steps: steps, least: p.repeats, strains: make([]int32, p.players)}
	for _, round := range p.rounds {
		t.barred = append(t.barred, make([]int, len(round.tables)*p.players))
	}
	best := p.snapshot()
	for ; t.steps > 0 && t.least > p.enough; t.turn++ {
		t.change, t.ties = math.MaxInt, 0
		for r := range p.rounds {
			t.scan(r)
		}
		if t.ties == 0 {
			continue
		}
		for _, u := range [2]int{t.next.u, t.next.v} {
			t.barred[t.next.round][p.rounds[t.next.round].at[u]*p.players+u] = t.turn + shortestBar + p.dice.roll(barSpread)
		}
		if p.swap(t.next.round, t.next.u, t.next.v); p.repeats < t.least {
			t.least, best = p.repeats, p.snapshot()
		}
	}
	p.restore(best)
}

// scan considers every swap in a round that moves a player who has a repeat there.
func (t *tabu) scan(r int) {
	strains := t.strains[:len(t.rounds[r].at)]
	for u := range strains {
		strains[u] = t.strain(r, u)
	}
	t.steps -= len(strains)
	for u, strain := range strains {
		if strain > 0 {
			t.steps -= len(strains)
			t.scanPlayer(r, u)
		}
	}
}

func (t *tabu) scanPlayer(r, u int) {
	at, load, barred := t.rounds[r].at, t.load[r], t.barred[r]
	own, met := load[at[u]], t.met[u*t.players:]
	for v, table := range at {
		change := int(load[table][u] + own[v] - 2*met[v] - t.strains[u] - t.strains[v])
		switch {
		case change > t.change || table == at[u]:
			continue
		case max(barred[table*t.players+u], barred[at[u]*t.players+v]) > t.turn && t.repeats+change >= t.least:
			continue
		case r == 0 && t.allowed != nil && !t.allowed(u, v):
			continue
		case change < t.change:
			t.change, t.ties = change, 0
		}
		if t.ties++; t.dice.roll(t.ties) == 0 {
			t.next = swapIn{r, u, v}
		}
	}
}
