package pairing

import (
	"slices"

	"github.com/muster/muster/matches/pairing/internal/blossom"
)

const (
	// trioPool is how many players are considered for the game for three: those who have had the fewest such games.
	trioPool = 25
	// trioBudget limits the search: the trios tried, times the size of the field, stay
	// within it. That is enough to try every trio of up to 13 players.
	trioBudget = 4096
)

// trio is three places in the line, with the cost of their game.
type trio struct {
	places [3]int
	cost   blossom.Cost
}

// threeWay pairs an odd field with one game for three. That game takes the
// bye's place among the priorities.
func (l *line) threeWay() Round {
	var best trio
	var least blossom.Cost
	trios := l.trios()
	for i, t := range trios[:min(len(trios), max(1, trioBudget/l.Len()))] {
		if i > 0 && !t.cost.Less(least) {
			break
		}
		if total := t.cost.Plus(newLine(l.without(t)).leastCost()); i == 0 || total.Less(least) {
			best, least = t, total
		}
	}
	var round Round
	if l.Len() > len(best.places) {
		rest := l.without(best)
		rest.Rounds = 0 // Looking ahead plans for byes, and there will be none.
		round = swiss(rest)
	}
	game := Game{Reason: "The field is odd, so three share a game: of those who bring the fewest rematches, " +
		"the ones who have had the fewest such games."}
	if l.now != nil {
		game.Reason += " Keeping the sides apart came first."
	}
	slices.SortFunc(best.places[:], l.byRank)
	for i, u := range best.places {
		for _, v := range best.places[i+1:] {
			round.Notes = append(round.Notes, l.gameNotes(table{u, v})...)
		}
	}
	game.Seats = l.indexes(best.places[:])
	game.Reason += l.nameMeetings(" Some of them have met before: ", l.meetingsAmong(best.places[:]))
	round.Games = append(round.Games, game)
	return round
}

// trios gives the candidates, cheapest first and then lowest in the line.
func (l *line) trios() []trio {
	pool := make([]int, l.Len())
	for i := range pool {
		pool[i] = l.Len() - 1 - i
	}
	slices.SortStableFunc(pool, func(u, v int) int { return l.player(u).ThreeWays - l.player(v).ThreeWays })
	// A side that is short in the pool still needs its place in the game.
	sizes, pooled := sideSizes(l.entrants), map[int]int{}
	taken := 0
	pool = slices.DeleteFunc(pool, func(u int) bool {
		side := l.entrants[u].side
		if pooled[side]++; taken >= trioPool && (side == 0 || pooled[side] > 3 || taken >= 2*trioPool) {
			return true
		}
		taken++
		return false
	})
	var trios []trio
	for i, u := range pool {
		for j, v := range pool[:i] {
			for _, w := range pool[:j] {
				cost := l.Cost(u, v).Plus(l.Cost(u, w)).Plus(l.Cost(v, w))
				if l.now != nil {
					cost.First += l.sideWeight*int64(l.clashesWith([3]int{u, v, w}, sizes)) - l.sideCost(u, v) - l.sideCost(u, w) - l.sideCost(v, w)
				}
				cost.First += int64(min(l.burden(u)+l.burden(v)+l.burden(w), maxFreeRounds))
				trios = append(trios, trio{[3]int{u, v, w}, cost})
			}
		}
	}
	slices.SortStableFunc(trios, func(a, b trio) int { return a.cost.Compare(b.cost) })
	return trios
}

// burden is the cost of giving a player another game for three. It is the square of those
// that they have had, so that two players get a second before one gets a third.
func (l *line) burden(place int) int {
	had := l.player(place).ThreeWays
	return had * had
}

// without gives a copy of the field in which the trio's players are
// marked as placed, so that only the rest are paired.
func (l *line) without(t trio) *Field {
	rest := *l.field
	rest.Players = slices.Clone(rest.Players)
	for _, place := range t.places {
		rest.Players[l.entrants[place].index].Placed = true
	}
	return &rest
}

func (l *line) leastCost() (total blossom.Cost) {
	if l.Len() == 0 {
		return total
	}
	for u, v := range l.match() {
		if u < v {
			total = total.Plus(l.Cost(u, v))
		}
	}
	return total
}
