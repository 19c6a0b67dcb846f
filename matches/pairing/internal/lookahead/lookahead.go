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

// Field is the players 0 to Len-1, who are paired now. If Len is odd, vertex Len is the bye.
type Field interface {
	Len() int
	// Cost is that of pairing u < v now. Its first component is never traded away.
	Cost(u, v int) blossom.Cost
}

// Season is the players of the later rounds: the field, then those who rejoin it.
type Season interface {
	Len() int
	// Met counts earlier meetings of u < v, or u's free rounds if v is Len.
	Met(u, v int) int
	// Apart reports whether u < v cannot be paired in a later round at all. v may be Len.
	Apart(u, v int) bool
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
	season Season
	size   int // the season's players, and its bye if there is one
	level  int // the fewest meetings of any pair; only such pairs are fresh
	budget int
	limit  int // for one search
	unsure bool
	ranked *ranking
}

// Choose starts from the cheapest pairing and looks so many later rounds ahead.
func Choose(field Field, season Season, cheapest []int, later int) Choice {
	size := season.Len() + season.Len()%2
	if size > maxSize {
		return Choice{Mate: cheapest, Unsure: true}
	}
	p := &planner{field: field, season: season, size: size, level: fewestMeetings(season), budget: exactBudget, limit: exactBudget}
	if size > exactSize {
		p.budget, p.limit = largeBudget, largeBudget/searchShare
	}
	if p.sameField() && !p.fresh(cheapest) {
		return Choice{Mate: cheapest} // A rematch is due already, so no later round is free of them.
	}
	p.ranked = newRanking(p, cheapest)
	for later = min(later, p.pool(later, false).leastDegree()); later > 0 && p.afford(size*size); later-- {
		mate := p.cheapestLasting(p.pool(later, true), later)
		if mate == nil && size > season.Len() {
			mate = p.cheapestLasting(p.pool(later, false), later)
		}
		if mate != nil {
			return Choice{Mate: mate, Changed: p.total(mate) != p.total(cheapest), Unsure: p.unsure}
		}
	}
	return Choice{Mate: cheapest, Unsure: p.unsure}
}

// cheapestLasting gives the cheapest pairing that leaves so many later rounds in the pool, or nil.
func (p *planner) cheapestLasting(pool pool, later int) []int {
	lasts := func(mate []int) bool {
		rest, ok := p.after(pool, mate)
		return p.afford(p.size*p.size) && ok && p.schedule(rest, later) != nil
	}
	if cheapest := p.ranked.at(0); lasts(cheapest) {
		return cheapest
	}
	if p.exhausts(pool, later) {
		return nil
	}
	// One search often shows that no pairing lasts, which saves trying each.
	rounds := later
	if p.sameField() {
		rounds++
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
	if !p.sameField() {
		return nil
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

func (p *planner) sameField() bool { return p.field.Len() == p.season.Len() }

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
