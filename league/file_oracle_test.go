package league_test

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// The priorities of a Swiss round, each a count to keep low.
const (
	bySides = iota
	byMeetings
	byRepeats
	byFreeRounds
	byRoundsLost
	byUnevenByes
	byAvoidLists
	byByeRank
	byGaps
	byFactions
	priorities
)

const (
	oracleSize = 8
	theBye     = oracleSize // the partner of whoever sits out
)

type (
	swissCost [priorities]int64
	pair      [2]int
)

// oracle judges pairings of a small league by trying everything. It shares no
// code with the pairing packages. A player's id is their index.
type oracle struct {
	file        *league.File
	round       int
	active, now uint // sets of players: those still in, and those to pair
	rows        [oracleSize]scoring.Row
	later       [][]pair // every way to pair a later round that has the fewest games within a side
	// offered has the games and byes of those rounds.
	offered [oracleSize + 1][oracleSize + 1]bool
	// met counts meetings, and in its last column free rounds.
	met, metLast [oracleSize + 1][oracleSize + 1]int
}

func index(id string) int {
	i, _ := strconv.Atoi(id)
	return i
}

func pairOf(game league.Game) pair {
	if game.Bye != "" {
		return pair{index(game.Bye), theBye}
	}
	a, b := index(game.Seats[0].Player), index(game.Seats[1].Player)
	return pair{min(a, b), max(a, b)}
}

func newOracle(file *league.File, round int, standings []scoring.Row) *oracle {
	o := &oracle{file: file, round: round}
	for _, row := range standings {
		i := index(row.Player)
		if o.rows[i] = row; !file.Players[i].Dropped {
			o.active |= 1 << i
		}
	}
	o.now, o.later = o.active, pairings(o.active)
	fewest := o.withinSides(slices.MinFunc(o.later, func(a, b []pair) int { return o.withinSides(a) - o.withinSides(b) }))
	o.later = slices.DeleteFunc(o.later, func(round []pair) bool { return o.withinSides(round) > fewest })
	for _, round := range o.later {
		for _, p := range round {
			o.offered[p[0]][p[1]] = true
		}
	}
	for _, game := range file.Games {
		p := pairOf(game)
		o.met[p[0]][p[1]]++
		switch game.Round {
		case round:
			o.now &^= 1<<p[0] | 1<<p[1]
		case round - 1:
			o.metLast[p[0]][p[1]]++
		}
		for _, seat := range game.Seats {
			if game.Forfeit && seat.Outcome == scoring.Win {
				o.met[index(seat.Player)][theBye]++
			}
		}
	}
	return o
}

// pairings lists every way to pair a set of players, with a bye if it is odd.
func pairings(players uint) [][]pair {
	if players == 0 {
		return [][]pair{nil}
	}
	if bits.OnesCount(players)%2 == 1 {
		players |= 1 << theBye
	}
	var all [][]pair
	first := bits.TrailingZeros(players)
	for other := range members(players &^ (1 << first)) {
		for _, rest := range pairings(players &^ (1<<first | 1<<other)) {
			all = append(all, append(rest, pair{first, other}))
		}
	}
	return all
}

func members(set uint) iter.Seq[int] {
	return func(yield func(int) bool) {
		for set != 0 && yield(bits.TrailingZeros(set)) {
			set &= set - 1
		}
	}
}

func (o *oracle) withinSides(round []pair) (games int) {
	for _, p := range round {
		if side := o.file.Players[p[0]].Side; o.file.AcrossSides != nil && side != "" && p[1] != theBye && strings.EqualFold(side, o.file.Players[p[1]].Side) {
			games++
		}
	}
	return games
}

// cost gives every priority but the look-ahead.
func (o *oracle) cost(round []pair) (cost swissCost) {
	cost[bySides] = int64(o.withinSides(round))
	for _, p := range round {
		u, v := p[0], p[1]
		if v == theBye {
			cost[byFreeRounds], cost[byByeRank] = int64(o.met[u][v]), -int64(o.rows[u].Rank)
			continue
		}
		a, b, gap := o.file.Players[u], o.file.Players[v], int64(o.rows[u].Points-o.rows[v].Points)
		cost[byMeetings] += int64(o.met[u][v])
		cost[byRepeats] += int64(o.metLast[u][v])
		cost[byGaps] += gap * gap
		if slices.Contains(a.Avoid, b.ID) || slices.Contains(b.Avoid, a.ID) {
			cost[byAvoidLists]++
		}
		if a.Faction != "" && a.Faction == b.Faction {
			cost[byFactions]++
		}
	}
	return cost
}

// best gives the least cost, and the priorities that each ruled out some pairing.
func (o *oracle) best() (least swissCost, decisive [priorities]bool) {
	rounds := pairings(o.now)
	costs := make([]swissCost, len(rounds))
	for i, round := range rounds {
		costs[i] = o.cost(round)
	}
	for priority := range priorities {
		least[priority] = math.MaxInt64
		for i, round := range rounds {
			if priority == byRoundsLost {
				costs[i] = o.fullCost(round)
			}
			least[priority] = min(least[priority], costs[i][priority])
		}
		kept := 0
		for i := range rounds {
			if costs[i][priority] == least[priority] {
				rounds[kept], costs[kept] = rounds[i], costs[i]
				kept++
			}
		}
		decisive[priority] = kept < len(rounds)
		rounds = rounds[:kept]
	}
	return least, decisive
}
