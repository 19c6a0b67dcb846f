package pairing

import (
	"fmt"
	"slices"

	"github.com/muster/muster/matches/pairing/internal/blossom"
)

// camps says who must not meet if a round is to have the fewest games within a side. It has a number for each
// place, and one for the bye of an odd field. Places with the same number are kept apart, unless it is 0.
// Nil keeps nobody apart.
//
// A side with more than half of the places cannot avoid games of its own. They are fewest exactly when everybody
// else, the bye included, meets that side. So some pairing always keeps every camp apart, and each that does is best.
type camps []int

func newCamps(entrants []entrant) camps {
	sizes := sideSizes(entrants)
	largest := slices.Index(sizes, slices.Max(sizes))
	if sizes[largest] < 2 {
		return nil
	}
	c := make(camps, len(entrants)+len(entrants)%2)
	for place := range entrants {
		c[place] = entrants[place].side
	}
	spare := 2*sizes[largest] - len(c)
	for place, side := range c {
		switch {
		case spare < 0:
		case side != largest:
			c[place] = len(sizes)
		case spare > 0:
			c[place] = 0
		}
	}
	return c
}

// sideSizes counts the entrants of each side, by its number. Those with none are not counted.
func sideSizes(entrants []entrant) []int {
	sizes := []int{0}
	for i := range entrants {
		if side := entrants[i].side; side != 0 {
			sizes = append(sizes, make([]int, max(side+1-len(sizes), 0))...)
			sizes[side]++
		}
	}
	return sizes
}

func (c camps) apart(u, v int) bool { return c != nil && c[u] != 0 && c[u] == c[v] }

// sizes counts the places of each camp but 0.
func (c camps) sizes() map[int]int {
	sizes := map[int]int{}
	for _, camp := range c {
		if camp != 0 {
			sizes[camp]++
		}
	}
	return sizes
}

// canStrand reports whether players who have each spent so many opponents might have no round left that keeps the
// camps apart. Cut the places in two halves, splitting only the third largest camp: by Hall's theorem the halves
// can be paired while any two places who cannot meet have, together, a half's worth of opponents left.
func (c camps) canStrand(spent int) bool {
	sizes := []int{0, 0, 0}
	for _, size := range c.sizes() {
		sizes = append(sizes, size)
	}
	slices.Sort(sizes)
	return c != nil && sizes[len(sizes)-3]+2*spent > len(c)/2
}

// takeSides gives the line what it needs to pair across sides, once each entrant has theirs.
func (l *line) takeSides() {
	l.now, l.later = newCamps(l.entrants), newCamps(l.everyone)
	sizes, meetings := l.now.sizes(), 0
	for place := range l.entrants {
		e := &l.entrants[place]
		if meetings += len(e.meetings); l.now != nil && sizes[l.now[place]] >= commonFaction {
			e.camp = l.now[place]
		}
	}
	// Each meeting is listed by both of its players, and repeats and byes together weigh less than one more.
	l.sideWeight = meetingWeight * int64(meetings/2+1)
}

// opposites gives the likely games where two camps must meet each other: between players who stand about
// equally high in their own. They are far apart in the line once one camp has won more than the other.
func (l *line) opposites() (edges []blossom.Edge) {
	if len(l.now.sizes()) != 2 || slices.Contains(l.now, 0) {
		return nil
	}
	var first, second []int
	for place := range l.entrants {
		if l.now[place] == l.now[0] {
			first = append(first, place)
		} else {
			second = append(second, place)
		}
	}
	const reach = 3
	for i, u := range first {
		for _, v := range second[max(i-reach, 0):min(i+reach+1, len(second))] {
			edges = append(edges, blossom.Edge{U: min(u, v), V: max(u, v), Cost: l.Cost(min(u, v), max(u, v))})
		}
	}
	return edges
}

func (l *line) sameSide(u, v int) bool {
	return l.everyone[u].side != 0 && l.everyone[u].side == l.everyone[v].side
}

// clashesWith counts the pairs of one side in a game for three, and the fewest games
// within a side that the rest can then be paired with. sizes is the field's sideSizes.
func (l *line) clashesWith(places [3]int, sizes []int) (clashes int) {
	rest := slices.Clone(sizes)
	for i, u := range places {
		rest[l.entrants[u].side]--
		if l.sameSide(u, places[(i+1)%len(places)]) {
			clashes++
		}
	}
	return clashes + max(slices.Max(rest)-(l.Len()-len(places))/2, 0)
}

func (l *line) sideReason(t table) string {
	switch {
	case l.sameSide(t.upper, t.lower):
		return " Their side has too many players for all of them to meet another."
	case l.entrants[t.upper].side != 0 && l.entrants[t.lower].side != 0:
		return " They are on different sides."
	}
	return ""
}

func (l *line) sideNotes(games []Game) []string {
	within := 0
	for _, game := range games {
		if l.field.AcrossSides && l.sameSide(l.places[game.Seats[0]], l.places[game.Seats[1]]) {
			within++
		}
	}
	switch within {
	case 0:
		return nil
	case 1:
		return []string{"The sides are uneven, so one game is between players of the same side."}
	}
	return []string{fmt.Sprintf("The sides are uneven, so %d games are between players of the same side.", within)}
}

// acrossSides qualifies a claim that no pairing is better, where the sides rule some out.
func (l *line) acrossSides() string {
	if l.now == nil {
		return ""
	}
	return " across the sides"
}

// byeSideReason comes before the bye's own reason, which then speaks only of that side.
func (l *line) byeSideReason() string {
	if l.now == nil || l.now[l.Len()] == 0 {
		return ""
	}
	return "The bye falls to the largest side, so that as many games as possible are across the sides. "
}
