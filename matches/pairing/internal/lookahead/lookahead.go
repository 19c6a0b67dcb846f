// Package lookahead keeps a small league out of dead ends. Of the pairings that
// are equally fair now, it picks the cheapest from which the most later rounds
// can still be paired without a rematch, and then without an extra bye.
package lookahead

import "github.com/muster/muster/matches/pairing/internal/blossom"

// Budgets count steps and never time, so that the result is the same everywhere.
const (
	// exactSize is the largest field whose budget is meant never to run out.
	exactSize   = 12
	exactBudget = 2_000_000_000
	largeBudget = 60_000_000
	// searchShare stops one hard question about a large field from using the whole budget.
	searchShare = 12
	maxSize     = 512
)

// Field is the players 0 to Len-1. If Len is odd, vertex Len is the bye.
type Field interface {
	Len() int
	// Cost is that of pairing u < v now. Its first component is never traded away.
	Cost(u, v int) blossom.Cost
	// Met counts earlier meetings of u < v, or u's free rounds if v is the bye.
	Met(u, v int) int
}

// Choice is the pairing to use.
type Choice struct {
	Mate []int
	// Changed means that the cheapest pairing was passed over.
	Changed bool
	// Unsure means that the budget ran out, so a better choice may exist.
	Unsure bool
}

type planner struct {
	field  Field
	size   int // players, and the bye if there is one
	level  int // the fewest meetings of any pair; only such pairs are fresh
	budget int
	limit  int // for one search
	unsure bool
	ranked *ranking
}

// Choose starts from the cheapest pairing and looks at rounds rounds, this one included.
func Choose(field Field, cheapest []int, rounds int) Choice {
	if len(cheapest) > maxSize {
		return Choice{Mate: cheapest, Unsure: true}
	}
	p := &planner{field: field, size: len(cheapest), level: fewestMeetings(field), budget: exactBudget, limit: exactBudget}
	if p.size > exactSize {
		p.budget, p.limit = largeBudget, largeBudget/searchShare
	}
	if !p.pool(rounds, false).allows(cheapest) {
		return Choice{Mate: cheapest} // A rematch is due already, so no later round is free of them.
	}
	p.ranked = newRanking(p, cheapest)
	for rounds = min(rounds, p.pool(rounds, false).leastDegree()); rounds > 1 && p.afford(p.size*p.size); rounds-- {
		mate := p.cheapestLasting(p.pool(rounds, true), rounds)
		if mate == nil && p.size > field.Len() {
			mate = p.cheapestLasting(p.pool(rounds, false), rounds)
		}
		if mate != nil {
			return Choice{Mate: mate, Changed: p.total(mate) != p.total(cheapest), Unsure: p.unsure}
		}
	}
	return Choice{Mate: cheapest, Unsure: p.unsure}
}

// cheapestLasting gives the cheapest pairing that begins so many rounds from the pool, or nil.
func (p *planner) cheapestLasting(pool pool, rounds int) []int {
	lasts := func(mate []int) bool {
		return p.afford(p.size*p.size) && pool.allows(mate) && p.schedule(pool.without(mate), rounds-1) != nil
	}
	cheapest := p.ranked.at(0)
	if lasts(cheapest) {
		return cheapest
	}
	known := p.schedule(pool, rounds)
	if known == nil {
		return nil
	}
	for i := 1; p.ranked.at(i) != nil && p.afford(1); i++ {
		if mate := p.ranked.at(i); lasts(mate) {
			return mate
		}
	}
	// Only a search that ran out gets here with a fair round in the known schedule.
	var best []int
	for _, mate := range known {
		if cost := p.total(mate); cost.First == p.ranked.fairest && (best == nil || cost.Less(p.total(best))) {
			best = mate
		}
	}
	return best
}

// afford spends steps, and reports whether the budget covered them.
func (p *planner) afford(steps int) bool {
	p.budget -= steps
	p.unsure = p.unsure || p.budget < 0
	return p.budget >= 0
}

func (p *planner) total(mate []int) blossom.Cost {
	var total blossom.Cost
	for u, v := range mate {
		if u < v {
			total = total.Plus(p.field.Cost(u, v))
		}
	}
	return total
}
