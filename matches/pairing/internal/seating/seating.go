// Package seating divides a field among tables of three or more.
//
// No quick exact method is known for that, as there is for pairs. So it improves
// a seating by swaps, lists the seatings of a small field outright, and plans the
// later rounds of a crowded one. Every search has a budget of steps, so the same
// field always gives the same tables. Players are known by their place in a line,
// in which neighbours make good opponents.
package seating

import (
	"slices"

	"github.com/muster/muster/matches/pairing/internal/blossom"
)

// Cost is compared component by component. The first outranks looking ahead, and the others yield to it.
type Cost = blossom.Cost

// Field is the players to seat in one round. No cost may be negative.
type Field struct {
	// Sizes has the size of each table, the largest first. Any table smaller than the first is short.
	Sizes []int
	// Order has every place, in the order in which they fill the tables before the search begins.
	Order []int
	// Together is the cost of two players sharing a table.
	Together func(u, v int) Cost
	// Short is the cost of giving a player a short table.
	Short func(u int) Cost
}

// Season is the rounds that follow. Its places are those of the field, and then any who play only later.
type Season struct {
	// Rounds is how many to plan, and Sizes has the tables of each.
	Rounds int
	Sizes  []int
	// Met counts the meetings of two players so far.
	Met func(u, v int) int
}

// Choice is a seated round.
type Choice struct {
	Tables [][]int
	// Changed says that a cheaper seating was passed over for the sake of later rounds.
	Changed bool
	// LaterRepeats is the number of repeated meetings in the best plan that was found for those rounds.
	LaterRepeats int
}

const (
	// maxListed is the largest field for which listing seatings, within its budget, finds any that swaps do not.
	maxListed = 32
	// maxPlanned is the largest field for which a plan keeps a count for every pair.
	maxPlanned = 256
	// shortlist is how many of the cheapest seatings the look-ahead may try.
	shortlist = 32
)

// Seat gives the cheapest seating that it finds, among those that leave the season the fewest repeats.
func Seat(field Field, season Season) Choice {
	if len(field.Sizes) < 2 {
		return Choice{Tables: [][]int{field.Order}}
	}
	p := newPrices(field)
	best := newRoom(field.Sizes, field.Order)
	p.improve(best)
	if p.players > maxPlanned {
		return Choice{Tables: best.tables}
	}
	if p.total(best).First > 0 {
		best = p.untangle(best, season.Met)
	}
	if season.Rounds == 0 || seats(season.Sizes) > maxPlanned {
		return Choice{Tables: p.cheapest(best, 1)[0].tables}
	}
	return p.lookAhead(p.cheapest(best, shortlist), season)
}

func seats(sizes []int) (count int) {
	for _, size := range sizes {
		count += size
	}
	return count
}

// room is one round's tables.
type room struct {
	tables [][]int
	at     []int // each player's table
}

func newRoom(sizes, order []int) *room {
	r := &room{at: make([]int, len(order))}
	order = slices.Clone(order)
	for table, size := range sizes {
		r.tables, order = append(r.tables, order[:size:size]), order[size:]
		for _, u := range r.tables[table] {
			r.at[u] = table
		}
	}
	return r
}

func (r *room) clone() *room {
	sizes := make([]int, len(r.tables))
	for i, table := range r.tables {
		sizes[i] = len(table)
	}
	return newRoom(sizes, slices.Concat(r.tables...))
}

func (r *room) swap(u, v int) {
	one, other := r.tables[r.at[u]], r.tables[r.at[v]]
	i, j := slices.Index(one, u), slices.Index(other, v)
	one[i], other[j] = v, u
	r.at[u], r.at[v] = r.at[v], r.at[u]
}

// dice varies a search. It always gives the same numbers: the seed has already shuffled the line.
type dice uint64

// roll gives a number from 0 to sides-1, by Knuth's linear congruential generator.
func (d *dice) roll(sides int) int {
	*d = *d*6364136223846793005 + 1442695040888963407
	return int(uint64(*d) >> 32 * uint64(sides) >> 32)
}
