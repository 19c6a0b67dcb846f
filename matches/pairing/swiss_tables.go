package pairing

import (
	"cmp"
	"slices"

	"github.com/muster/muster/matches/pairing/internal/blossom"
	"github.com/muster/muster/matches/pairing/internal/seating"
)

// At larger tables the priorities map to the same components as for two, but a round has more pairs and
// up to 49 seats at short tables. Each weight exceeds what one search can change of the next.
const (
	tableRepeatWeight  = 1 << 16
	tableMeetingWeight = tableRepeatWeight << 12
	tableSideWeight    = tableMeetingWeight << 18
	tableAvoidWeight   = avoidWeight << 6
)

// maxRoundsPlanned bounds the look-ahead. Rounds beyond it would only thin out its budget.
const maxRoundsPlanned = 8

// usualRounds is planned for where an event does not say how long it is. Few nights at tables last longer.
const usualRounds = 5

// seatTables pairs a round at tables of three or more.
func (l *line) seatTables() Round {
	sizes := TableSizes(l.Len(), l.field.TableSize)
	choice := seating.Seat(
		seating.Field{Sizes: sizes, Order: l.firstSeating(sizes), Together: l.together, Short: l.shortTable},
		seating.Season{Rounds: l.roundsToPlan(), Sizes: TableSizes(len(l.everyone), l.field.TableSize), Met: l.metOrAllied},
	)
	for _, places := range choice.Tables {
		slices.SortFunc(places, l.byRank)
	}
	slices.SortFunc(choice.Tables, func(a, b []int) int { return cmp.Or(len(b)-len(a), l.byRank(a[0], b[0])) })
	var round Round
	repeats := 0
	for _, places := range choice.Tables {
		round.Games = append(round.Games, Game{Seats: l.indexes(places), Reason: l.tableReason(places, sizes)})
		round.Notes = append(round.Notes, l.tableNotes(places)...)
		repeats += len(l.meetingsAmong(places))
	}
	if choice.Changed {
		round.Notes = append(round.Notes, noteTablesLookedAhead)
	}
	if choice.LaterRepeats > 0 && repeats == 0 && !l.field.AcrossSides {
		round.Notes = append(round.Notes, noteLaterRepeats)
	}
	return round
}

func (l *line) byRank(u, v int) int { return cmp.Or(l.entrants[u].rank-l.entrants[v].rank, u-v) }

// indexes gives the index in the field of the player at each place.
func (l *line) indexes(places []int) []int {
	indexes := make([]int, len(places))
	for i, u := range places {
		indexes[i] = l.entrants[u].index
	}
	return indexes
}

// together is the cost of two players sharing a table.
func (l *line) together(u, v int) blossom.Cost {
	cost, other := l.Distance(u, v), l.entrants[v].index
	for _, meeting := range l.entrants[u].meetings {
		if meeting.Opponent == other {
			cost.First += tableMeetingWeight
			if meeting.Round == l.field.Round-1 {
				cost.First += tableRepeatWeight
			}
		}
	}
	if l.sameSide(u, v) {
		cost.First += tableSideWeight
	}
	if l.avoids(u, v) {
		cost.Second = tableAvoidWeight
	}
	if l.sameFaction(u, v) {
		cost.Fourth = 1
	}
	return cost
}

// metOrAllied counts meetings for the look-ahead. Allies count as having met often, so that its plans keep them apart too.
func (l *line) metOrAllied(u, v int) int {
	if l.sameSide(u, v) {
		return l.met(u, v) + l.field.TableSize
	}
	return l.met(u, v)
}

// shortTable is the cost of giving a player a short table. Like the bye it is easier to win, so the two are shared out together.
func (l *line) shortTable(u int) blossom.Cost {
	turns := l.player(u).ThreeWays + l.freeRounds(u)
	return blossom.Cost{First: int64(min(turns*turns, maxFreeRounds)), Second: l.standing(u)}
}

// firstSeating is where the search begins: the line in order, with those who are due a short table moved to its end.
func (l *line) firstSeating(sizes []int) []int {
	order, full := make([]int, l.Len()), 0
	for u := range order {
		order[u] = u
	}
	for _, size := range sizes {
		if size == sizes[0] {
			full += size
		}
	}
	slices.SortStableFunc(order, func(u, v int) int { return l.shortTable(v).Compare(l.shortTable(u)) })
	l.mixSides(order[:full])
	l.mixSides(order[full:])
	return order
}

// mixSides puts some places in the order of the line, but with each side spread evenly among them.
func (l *line) mixSides(places []int) {
	slices.Sort(places)
	size, seen, through := map[int]int64{}, map[int]int64{}, make([]int64, l.Len())
	for _, u := range places {
		size[l.entrants[u].side]++
	}
	for _, u := range places {
		side := l.entrants[u].side
		through[u] = (2*seen[side] + 1) << 32 / size[side]
		seen[side]++
	}
	slices.SortStableFunc(places, func(u, v int) int { return cmp.Compare(through[u], through[v]) })
}

// roundsToPlan gives how many later rounds to plan with this one. None need it if, in the last of them, everyone will
// have met fewer players than there are tables: the Hajnal-Szemerédi theorem then guarantees a seating with no repeat.
// Once a field has run out of strangers, planning far ahead gains little.
func (l *line) roundsToPlan() int {
	mostMet := 0
	for i := range l.everyone {
		mostMet = max(mostMet, len(l.everyone[i].meetings))
	}
	later, mates, size := cmp.Or(l.field.Rounds, usualRounds)-l.field.Round, l.field.TableSize-1, len(l.everyone)
	if later <= 0 || mostMet+later*mates < len(TableSizes(size, l.field.TableSize)) {
		return 0
	}
	return min(later, maxRoundsPlanned, max((size-1-mostMet)/mates-1, 2))
}
