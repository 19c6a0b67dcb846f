package pairing

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// line is a field in the order in which neighbours make good opponents: by
// points, with factions or sides spread evenly, and otherwise shuffled by the seed.
type line struct {
	field    *Field
	entrants []entrant // those to pair now
	everyone []entrant // the same, then the placed players
	places   []int     // each player's place in everyone, by their index in the field
	avoid    [][]int   // for each place, the sorted places to keep apart from; nil if nobody has a list

	now, later camps // of the entrants, and of everyone
	sideWeight int64 // the cost of a game within a camp, which is more than all of a round's rematches
}

// entrant is a player at a place in the line.
type entrant struct {
	index    int // in the field
	points   int64
	rank     int
	faction  int  // 0 if unknown
	common   bool // see commonFaction
	side     int  // 0 if they have none, or sides do not matter
	camp     int  // 0 unless it is as large as a common faction
	kind     int
	meetings []Meeting // shared with the field, so an opponent is an index there and not a place
}

// commonFaction is how many players a faction needs to form a kind of its own. Package band checks its answer one kind
// against another, and factions are free text, so without a minimum there could be a kind for every player.
const commonFaction = 16

func newLine(field *Field) *line {
	factions, sizes := numberNames(field.Players, func(p *Player) string { return p.Faction })
	spreadBy := factions
	if field.AcrossSides {
		spreadBy, _ = numberNames(field.Players, func(p *Player) string { return p.Side })
	}
	l := &line{field: field, everyone: make([]entrant, len(field.Players))}
	places := make([]int, len(field.Players))
	for place, t := range lineUp(field, spreadBy) {
		places[t.index] = place
		if !t.placed {
			l.entrants = l.everyone[:place+1]
		}
	}
	// A large field outgrows the processor's cache, so it is read in its own order.
	for index, place := range places {
		player, e := &field.Players[index], &l.everyone[place]
		e.index, e.points, e.rank, e.meetings = index, player.Points, player.Rank, player.Meetings
		e.faction, e.common = factions[index], factions[index] != 0 && sizes[factions[index]] >= commonFaction
	}
	l.places = places
	if field.AcrossSides {
		for index, place := range places {
			l.everyone[place].side = spreadBy[index]
		}
		l.takeSides()
	}
	l.numberKinds(len(sizes))
	l.linkAvoided(places)
	return l
}

func (l *line) numberKinds(factions int) {
	group := 0
	for place := range l.everyone {
		e := &l.everyone[place]
		if place > 0 && e.points != l.everyone[place-1].points {
			group++
		}
		if e.kind = group * factions; e.common {
			e.kind += e.faction
		}
		e.kind += e.camp * len(l.everyone) * factions
	}
}

func (l *line) linkAvoided(places []int) {
	for index, u := range places {
		for _, other := range l.field.Players[index].Avoid {
			if l.avoid == nil {
				l.avoid = make([][]int, len(places))
			}
			v := places[other]
			l.avoid[u], l.avoid[v] = append(l.avoid[u], v), append(l.avoid[v], u)
		}
	}
	for _, list := range l.avoid {
		slices.Sort(list)
	}
}

// numberNames gives each player's faction or side as a number, which is 0 for none, and how many have each.
func numberNames(players []Player, name func(*Player) string) (numbered, sizes []int) {
	numbers := map[string]int{"": 0}
	numbered, sizes = make([]int, len(players)), []int{0}
	for i := range players {
		text := name(&players[i])
		number, known := numbers[text]
		if !known {
			number, sizes = len(sizes), append(sizes, 0)
			numbers[text] = number
		}
		numbered[i] = number
		sizes[number]++
	}
	return numbered, sizes
}

// ticket is what a player is sorted by.
type ticket struct {
	index  int
	placed bool
	points int64
	spread int64 // how far through their faction, among those level on points
	lot    uint64
}

func compareTickets(a, b ticket) int {
	switch {
	case a.placed && !b.placed:
		return 1
	case b.placed && !a.placed:
		return -1
	case a.points != b.points:
		return cmp.Compare(b.points, a.points)
	case a.spread != b.spread:
		return cmp.Compare(a.spread, b.spread)
	case a.lot != b.lot:
		return cmp.Compare(a.lot, b.lot)
	default:
		return a.index - b.index
	}
}

func lineUp(field *Field, factions []int) []ticket {
	tickets := make([]ticket, len(field.Players))
	prefix := binary.AppendVarint(binary.AppendVarint(make([]byte, 0, 64), field.Seed), int64(field.Round))
	for i := range field.Players {
		player := &field.Players[i]
		digest := sha256.Sum256(append(prefix, player.ID...))
		tickets[i] = ticket{index: i, placed: player.Placed, points: player.Points, lot: binary.BigEndian.Uint64(digest[:])}
	}
	tickets = roughlySorted(tickets)
	slices.SortStableFunc(tickets, compareTickets)
	if slices.ContainsFunc(factions, func(faction int) bool { return faction != 0 }) {
		spreadFactions(tickets, factions)
	}
	return tickets
}

// roughlySorted orders tickets by their points and the start of their lots, packed into one number
// with the index. Sorting plain numbers is several times quicker, and leaves little for the exact sort to do.
func roughlySorted(tickets []ticket) []ticket {
	const indexBits, lotBits = 16, 20
	keys := make([]uint64, len(tickets))
	for i, t := range tickets {
		keys[i] = (uint64(maxPoints-t.points)<<lotBits|t.lot>>(64-lotBits))<<indexBits | uint64(i)
	}
	slices.Sort(keys)
	sorted := make([]ticket, len(tickets))
	for i, key := range keys {
		sorted[i] = tickets[key&(1<<indexBits-1)]
	}
	return sorted
}

// spreadFactions reorders those who are level on points so that each faction is spread evenly among them.
func spreadFactions(tickets []ticket, factions []int) {
	type cohort struct {
		placed  bool
		points  int64
		faction int
	}
	size := map[cohort]int64{}
	for _, t := range tickets {
		size[cohort{t.placed, t.points, factions[t.index]}]++
	}
	seen := make(map[cohort]int64, len(size))
	for i := range tickets {
		b := cohort{tickets[i].placed, tickets[i].points, factions[tickets[i].index]}
		tickets[i].spread = (2*seen[b] + 1) << 32 / size[b]
		seen[b]++
	}
	slices.SortFunc(tickets, compareTickets)
}
