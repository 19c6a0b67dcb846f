package seating

import "cmp"

// planSteps is the budget for the main search of a plan. The look-ahead as a whole takes under twice as many.
const planSteps = 8_000_000

// effort is the budget for planning so many rounds together. A small field has few plans, and needs little.
func effort(players, rounds int) int { return min(planSteps, 125*players*players*players*rounds) }

// outlook is a search for this round's seating together with the later rounds'. This round is the plan's first.
type outlook struct {
	*prices
	*plan
	best     []*room
	cost     Cost // of the best plan's first round
	fewest   int  // its repeats in all
	now      int  // those of them that are in the first round
	metSoFar func(u, v int) int
}

// lookAhead chooses, from seatings that are as good as the first of a shortlist in all that outranks
// looking ahead, the one that leaves the fewest repeats for later. The cheaper breaks a tie.
func (p *prices) lookAhead(shortlist []priced, season Season) Choice {
	everyone := seats(season.Sizes)
	o := &outlook{prices: p, plan: newPlan(everyone, season.Met, shuffled(shortlist[0].room, season)), metSoFar: season.Met}
	steps := effort(everyone, season.Rounds)
	o.try(shortlist[0].room, steps/4)
	if o.fewest > o.now {
		o.search(steps, func(u, v int) bool { return p.swapping(o.rounds[0], u, v).First == 0 })
		o.offerEachRound()
	}
	for _, candidate := range shortlist[1:] {
		if o.fewest > o.now || candidate.cost.Less(o.cost) {
			o.try(candidate.room, steps/len(shortlist)/2)
		}
	}
	return Choice{Tables: o.best[0].tables, Changed: shortlist[0].cost.Less(o.cost), LaterRepeats: o.fewest - o.now}
}

// shuffled gives a first plan: this round, and then later ones drawn at random.
func shuffled(first *room, season Season) []*room {
	rounds, order := []*room{first.clone()}, make([]int, seats(season.Sizes))
	var d dice
	for range season.Rounds {
		for i := range order {
			j := d.roll(i + 1)
			order[i] = order[j]
			order[j] = i
		}
		rounds = append(rounds, newRoom(season.Sizes, order))
	}
	return rounds
}

// try plans the later rounds around one seating of this round.
func (o *outlook) try(first *room, steps int) {
	o.reseat(0, first)
	o.enough = o.repeatsNow()
	o.search(steps, func(int, int) bool { return false })
	o.offer()
}

// offer keeps the plan as it now stands if it is the best so far.
func (o *outlook) offer() {
	cost := o.total(o.rounds[0])
	if o.best != nil && cmp.Or(cmp.Compare(cost.First, o.cost.First), o.repeats-o.fewest, cost.Compare(o.cost)) >= 0 {
		return
	}
	o.best, o.cost, o.fewest, o.now = o.snapshot(), cost, o.repeats, o.repeatsNow()
}

func (o *outlook) repeatsNow() (repeats int) {
	for _, table := range o.rounds[0].tables {
		for i, u := range table {
			for _, v := range table[:i] {
				repeats += o.metSoFar(u, v)
			}
		}
	}
	return repeats
}

// offerEachRound offers the plan with each of its rounds played first, as far as they seat the same players.
func (o *outlook) offerEachRound() {
	rounds := o.snapshot()
	for r, round := range rounds {
		if len(round.at) == len(rounds[0].at) {
			o.restore(rounds)
			o.reseat(0, round)
			o.reseat(r, rounds[0])
			o.polish()
			o.offer()
		}
	}
}

// polish makes each swap that lowers this round's cost and adds no repeat to the plan.
func (o *outlook) polish() {
	first := o.rounds[0]
	for improved, passes := true, 0; improved && passes < len(first.tables); passes++ {
		improved = false
		for u := range first.at {
			for v := range u {
				if first.at[u] != first.at[v] && o.swapping(first, u, v).Less(Cost{}) {
					improved = o.swapFreely(u, v, 1) || o.swapFreely(u, v, len(o.rounds)) || improved
				}
			}
		}
	}
}

// swapFreely exchanges two players in the plan's first so many rounds, unless that adds a repeat. Early
// in a season many players have the same past, and can take over each other's whole future at no cost.
func (o *outlook) swapFreely(u, v, rounds int) bool {
	before := o.repeats
	for r := range rounds {
		o.swap(r, u, v)
	}
	if o.repeats <= before {
		return true
	}
	for r := range rounds {
		o.swap(r, u, v)
	}
	return false
}
