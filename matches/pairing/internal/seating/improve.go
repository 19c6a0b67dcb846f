package seating

import "slices"

// A step here is one swap considered.
const (
	// settleSteps is the budget for making every swap that helps, to which each player adds stepsPerPlayer.
	settleSteps, stepsPerPlayer = 1_000_000, 100
	// shakeSteps is the most that is then spent on leaving a seating that no single swap improves.
	shakeSteps, shakeStepsPerPair = 400_000, 150
	// reach is how many tables' worth of neighbours a player looks among, each way, for closer points.
	reach = 6
)

// climb is a search by swaps.
type climb struct {
	*prices
	*room
	steps   int
	waiting []int // the players whose tables have changed since they last looked for a swap
	queued  []bool
	made    [][2]int // the swaps of the present attempt
	change  Cost     // what they have added to the cost
}

// improve makes every swap that lowers the cost. It then shakes up the tables that still cost
// something, one after another, and keeps whatever settles no worse than it was.
func (p *prices) improve(r *room) {
	c := &climb{prices: p, room: r, steps: settleSteps + stepsPerPlayer*p.players, queued: make([]bool, p.players)}
	for _, table := range r.tables {
		c.wake(table)
	}
	c.settle()
	c.steps = min(shakeSteps, shakeStepsPerPair*p.players*min(p.players, maxPlanned))
	var d dice
	for u, content := 0, 0; c.steps > 0 && content < p.players; u = (u + 1) % p.players {
		if content++; p.inPlaceOf(r, u, u) != (Cost{}) {
			content = 0
			c.shake(u, &d)
		}
	}
}

func (c *climb) wake(table []int) {
	for _, u := range table {
		if !c.queued[u] {
			c.queued[u], c.waiting = true, append(c.waiting, u)
		}
	}
}

func (c *climb) move(u, v int) {
	c.change, c.made = c.change.Plus(c.swapping(c.room, u, v)), append(c.made, [2]int{u, v})
	c.swap(u, v)
	c.wake(c.tables[c.at[u]])
	c.wake(c.tables[c.at[v]])
}

func (c *climb) settle() {
	for len(c.waiting) > 0 && c.steps > 0 {
		u := c.waiting[0]
		c.waiting, c.queued[u] = c.waiting[1:], false
		own := c.inPlaceOf(c.room, u, u)
		if own == (Cost{}) {
			continue
		}
		from, to := c.neighbours(u)
		v, change := c.bestSwap(u, from, to)
		// A repeat, or a short table out of turn, is worth looking through the whole line for.
		if mended := change.First < 0 || change.Second < 0; !mended && to-from < c.players && (own.First != 0 || own.Second != 0) {
			v, _ = c.bestSwap(u, 0, c.players)
		}
		if v != u {
			c.move(u, v)
		}
	}
}

func (c *climb) neighbours(u int) (from, to int) {
	span := reach * c.Sizes[0]
	return max(u-span, 0), min(u+span+1, c.players)
}

// bestSwap gives the place in a range with which u gains most by swapping, or u if there is none.
func (c *climb) bestSwap(u, from, to int) (best int, change Cost) {
	c.steps -= to - from
	best = u
	for v := from; v < to; v++ {
		if c.at[v] == c.at[u] {
			continue
		}
		if cost := c.swapping(c.room, u, v); cost.Less(change) {
			best, change = v, cost
		}
	}
	return best, change
}

// shake passes a player's seat round a few neighbours, lets the tables settle, and undoes it all if that is worse.
func (c *climb) shake(u int, d *dice) {
	c.steps--
	c.made, c.change = c.made[:0], Cost{}
	for range 2 + d.roll(2) {
		from, to := c.neighbours(u)
		if v := from + d.roll(to-from); c.at[v] != c.at[u] {
			c.move(u, v)
			table := c.tables[c.at[u]]
			u = table[d.roll(len(table))]
		}
	}
	if c.settle(); (Cost{}).Less(c.change) {
		for _, swapped := range slices.Backward(c.made) {
			c.swap(swapped[0], swapped[1])
		}
	}
}

// untangle looks for fewer repeats with no regard to points, which in a crowded field only hold a search back.
func (p *prices) untangle(r *room, met func(u, v int) int) *room {
	alone := newPlan(p.players, met, []*room{r.clone()})
	alone.search(effort(p.players, 1)/8, nil)
	other := alone.rounds[0]
	if p.improve(other); p.total(other).Less(p.total(r)) {
		return other
	}
	return r
}
