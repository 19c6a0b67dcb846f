package league_test

import (
	"math"
	"math/bits"
	"slices"
)

// fullCost adds how many later rounds cannot be played without a rematch, and
// whether those that can must share out their byes unevenly.
func (o *oracle) fullCost(round []pair) swissCost {
	cost, later := o.cost(round), max(o.file.Rounds-o.round, 0)
	for later > 0 && !o.lasts(round, later, math.MaxInt) {
		later--
		cost[byRoundsLost]++
	}
	if later > 0 && bits.OnesCount(o.active)%2 == 1 && !o.lasts(round, later, o.fairShare(later+bits.OnesCount(o.now)%2)) {
		cost[byUnevenByes] = 1
	}
	return cost
}

// fairShare is the most free rounds that a taker of one of so many byes need end with.
func (o *oracle) fairShare(byes int) int {
	for most := 1; ; most++ {
		room := 0
		for u := range members(o.active) {
			if o.offered[u][theBye] {
				room += max(most-o.met[u][theBye], 0)
			}
		}
		if room >= byes {
			return most
		}
	}
}

func (o *oracle) lasts(round []pair, later, mostFree int) bool {
	fewest := math.MaxInt
	for v := range members(o.active) {
		for u := range members(o.active & (1<<v - 1)) {
			if o.offered[u][v] {
				fewest = min(fewest, o.met[u][v])
			}
		}
	}
	if slices.ContainsFunc(round, func(p pair) bool { return p[1] == theBye && o.offered[p[0]][theBye] && o.met[p[0]][theBye] >= mostFree }) {
		return false
	}
	ahead := *o
	ahead.play(round, 1)
	return ahead.fits(o.later, later, func(p pair) bool {
		if p[1] == theBye {
			return ahead.met[p[0]][theBye] >= mostFree
		}
		return ahead.met[p[0]][p[1]] > fewest
	})
}

// fits reports whether so many of the rounds can be played, none with a barred pair.
func (o *oracle) fits(rounds [][]pair, wanted int, barred func(pair) bool) bool {
	if wanted == 0 {
		return true
	}
	var open [][]pair
	for _, round := range rounds {
		if !slices.ContainsFunc(round, barred) {
			open = append(open, round)
		}
	}
	for i, round := range open[:max(len(open)-wanted+1, 0)] {
		o.play(round, 1)
		found := o.fits(open[i+1:], wanted-1, barred)
		if o.play(round, -1); found {
			return true
		}
	}
	return false
}

func (o *oracle) play(round []pair, times int) {
	for _, p := range round {
		o.met[p[0]][p[1]] += times
	}
}
