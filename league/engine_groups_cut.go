package league

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// groupTables ranks each group by itself on the regular rounds up to lastRound, so that head-to-head looks at group-mates only.
func (e *engine) groupTables(event scoring.Event) ([][]scoring.Row, error) {
	event.Stages = make([]int, len(e.Players))
	copy(event.Stages, e.group)
	table, err := scoring.Rank(event)
	if err != nil {
		return nil, err
	}
	tables, shared := make([][]scoring.Row, e.Groups), map[int]int{}
	for _, row := range table.Rows {
		if group := e.group[e.index[row.Player]]; group > 0 {
			shared[row.Rank] = cmp.Or(shared[row.Rank], len(tables[group-1])+1)
			row.Rank = shared[row.Rank]
			tables[group-1] = append(tables[group-1], row)
		}
	}
	return tables, nil
}

// byGroupPlace orders players for a cut: the winners of the groups, then the runners-up, and so on. Those with the
// same place keep the order given, except that a round robin's groups of unequal size are compared by points a game.
// Someone who has left holds no place, so that their group's next player moves up.
func (e *engine) byGroupPlace(ranked []int) ([]int, error) {
	event := e.event(e.regular)
	event.Disqualified = nil
	tables, err := e.groupTables(event)
	if err != nil {
		return nil, err
	}
	place, rows := slices.Repeat([]int{len(e.Players)}, len(e.Players)), make([]scoring.Row, len(e.Players))
	uneven := false
	for _, table := range tables {
		uneven = uneven || len(table) != len(tables[0]) && e.Format.Stage().Meetings > 0
		next := 0
		for _, row := range table {
			player := e.index[row.Player]
			place[player], rows[player] = next, row
			// Until the bracket has gone on, a disqualified player gives up their place in it.
			unseated := e.Players[player].Disqualified && e.withGames.last() <= e.regular+1
			if e.booked[player].has(e.regular+1) && !unseated || e.Players[player].attends(e.regular+1) {
				next++
			}
		}
	}
	earned := func(row scoring.Row) int64 { return int64(row.Points) - int64(row.Byes)*int64(e.Points.Bye) }
	slices.SortStableFunc(ranked, func(a, b int) int {
		if place[a] != place[b] || !uneven {
			return place[a] - place[b]
		}
		return cmp.Compare(earned(rows[b])*int64(max(rows[a].Played, 1)), earned(rows[a])*int64(max(rows[b].Played, 1)))
	})
	return ranked, nil
}

// spreadGroups takes a bracket's players in the order in which they qualified, and gives them in the order of their seeds.
func (e *engine) spreadGroups(qualified []int) []int {
	// At larger tables the snake already deals the groups' winners to different games.
	if e.Groups == 0 || e.Knockout.Seats() > 2 {
		return qualified
	}
	entrants, counts := make([]pairing.Qualifier, len(qualified)), make([]int, e.Groups+1)
	for i, player := range qualified {
		group := e.group[player]
		entrants[i] = pairing.Qualifier{Player: player, Group: group, Place: counts[group]}
		counts[group]++
	}
	// Where no seed brings a bye or a weaker place to play against, the draw is the published one: A before B.
	even := bits.OnesCount(uint(len(qualified))) == 1 && slices.Min(counts[1:]) == slices.Max(counts[1:])
	slices.SortStableFunc(entrants, func(a, b pairing.Qualifier) int {
		if a.Place != b.Place || !even {
			return a.Place - b.Place
		}
		return a.Group - b.Group
	})
	return pairing.SeedApart(entrants)
}
