package pairing

import (
	"math"
	"math/bits"
	"slices"
)

// Qualifier is a player who has come through a group, with their place in it.
type Qualifier struct{ Player, Group, Place int }

// SeedApart gives the players of a bracket in the order of their seeds, so that those of one group meet as late as they can.
// The qualifiers come best first, sorted by place, and seeds change hands only between those of the same place.
func SeedApart(qualifiers []Qualifier) []int {
	d := draw{seeded: make([]Qualifier, len(qualifiers)), order: BracketOrder(BracketRounds(len(qualifiers)))}
	d.slot = make([]int, len(d.order))
	for slot, seed := range d.order {
		d.slot[seed-1] = slot
	}
	taken, mates := make([]bool, len(qualifiers)), map[int][]int{}
	first := 0 // the best seed of the place that is being dealt
	for _, qualifier := range qualifiers {
		for qualifiers[first].Place != qualifier.Place {
			first++
		}
		best, latest := 0, -1
		for seed := first; seed < len(qualifiers) && qualifiers[seed].Place == qualifier.Place; seed++ {
			if round := d.firstMeeting(seed, mates[qualifier.Group]); !taken[seed] && round > latest {
				best, latest = seed, round
			}
		}
		d.seeded[best], taken[best], mates[qualifier.Group] = qualifier, true, append(mates[qualifier.Group], best)
	}
	players := make([]int, len(qualifiers))
	for seed := range slices.Backward(players) {
		d.part(seed)
	}
	for seed, qualifier := range d.seeded {
		players[seed] = qualifier.Player
	}
	return players
}

// draw is a bracket that is being seeded. Seeds count from 0.
type draw struct {
	seeded []Qualifier
	order  []int // as BracketOrder gives it
	slot   []int // each seed's index in order
}

// firstMeeting gives the earliest round in which a seed could meet one of the others.
func (d *draw) firstMeeting(seed int, others []int) int {
	round := math.MaxInt
	for _, other := range others {
		round = min(round, bits.Len(uint(d.slot[seed]^d.slot[other])))
	}
	return round
}

// clashes reports whether a seed's first game is against a group-mate.
func (d *draw) clashes(seed int) bool {
	opponent := len(d.order) - 1 - seed
	return opponent < len(d.seeded) && d.seeded[opponent].Group == d.seeded[seed].Group
}

// part swaps a seed that begins against a group-mate with the nearest of the same place for which that ends the clash.
func (d *draw) part(seed int) {
	for distance := 1; distance < len(d.seeded) && d.clashes(seed); distance++ {
		for _, other := range [...]int{seed + distance, seed - distance} {
			if other < 0 || other >= len(d.seeded) || d.seeded[other].Place != d.seeded[seed].Place {
				continue
			}
			d.seeded[seed], d.seeded[other] = d.seeded[other], d.seeded[seed]
			if !d.clashes(seed) && !d.clashes(other) {
				return
			}
			d.seeded[seed], d.seeded[other] = d.seeded[other], d.seeded[seed]
		}
	}
}
