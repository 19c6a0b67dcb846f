package lookahead

import (
	"math"
	"math/bits"
	"slices"
)

// pool says how many more times each pair of vertices may be matched.
type pool struct {
	size int
	left []int // a symmetric matrix, row by row
}

func fewestMeetings(field Field) int {
	fewest := math.MaxInt
	for v := range field.Len() {
		for u := range v {
			fewest = min(fewest, field.Met(u, v))
		}
	}
	return fewest
}

// pool offers each fresh pair once. With evenByes, nobody may end with more free
// rounds than so many byes make necessary; without, anyone may have them all.
func (p *planner) pool(rounds int, evenByes bool) pool {
	fresh, players := pool{p.size, make([]int, p.size*p.size)}, p.field.Len()
	for v := range players {
		for u := range v {
			if p.field.Met(u, v) == p.level {
				fresh.add(u, v, 1)
			}
		}
	}
	if players == p.size {
		return fresh
	}
	for most, offered := 1, 0; offered < rounds; most++ {
		for u := range players {
			if !evenByes {
				fresh.add(u, players, rounds)
				offered = rounds
			} else if p.field.Met(u, players) < most {
				fresh.add(u, players, 1)
				offered++
			}
		}
	}
	return fresh
}

func (p pool) row(u int) []int { return p.left[u*p.size : (u+1)*p.size] }

func (p pool) add(u, v, times int) {
	p.left[u*p.size+v] += times
	p.left[v*p.size+u] += times
}

func (p pool) clone() pool { return pool{p.size, slices.Clone(p.left)} }

func (p pool) allows(mate []int) bool {
	for u, v := range mate {
		if p.row(u)[v] == 0 {
			return false
		}
	}
	return true
}

func (p pool) without(mate []int) pool {
	rest := p.clone()
	for u, v := range mate {
		rest.row(u)[v]--
	}
	return rest
}

func (p pool) degree(u int) int { return sum(p.row(u)) }

// tightest gives the vertex with the fewest games left.
func (p pool) tightest() int {
	tightest, least := 0, math.MaxInt
	for u := range p.size {
		if degree := p.degree(u); degree < least {
			tightest, least = u, degree
		}
	}
	return tightest
}

func (p pool) leastDegree() int { return p.degree(p.tightest()) }

// tooThin proves by counting that a small pool cannot fill so many rounds. In
// every round a group of odd size needs a game with an outsider, and a group
// larger than the rest needs games within itself.
func (p pool) tooThin(rounds int) bool {
	within := make([]int, 1<<p.size) // games on offer, by group
	for group := uint(1); group < uint(len(within)); group++ {
		rest := group & (group - 1)
		games, row := within[rest], p.row(bits.TrailingZeros(group))
		for others := rest; others != 0; others &= others - 1 {
			games += row[bits.TrailingZeros(others)]
		}
		within[group] = games
	}
	all := uint(len(within)) - 1
	for group := range all + 1 {
		members, across := bits.OnesCount(group), within[all]-within[group]-within[all^group]
		if members%2 == 1 && across < rounds || within[group] < rounds*(members-p.size/2) {
			return true
		}
	}
	return false
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}
