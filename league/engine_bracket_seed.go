package league

import (
	"cmp"
	"slices"

	"github.com/muster/muster/scoring"
)

func (e *engine) hasBracket() bool {
	return e.Format.Stage().Bracket || e.Cut > 0 && e.regular > 0
}

func (e *engine) inBracket(round int) bool { return e.hasBracket() && round > e.regular }

// seedOrder gives every player in the order in which they qualify for the bracket.
func (e *engine) seedOrder() ([]int, error) {
	if e.Format.Stage().Bracket {
		return e.bySeeding()
	}
	ranked, err := e.rankedAfter(e.regular)
	if err != nil || e.Groups == 0 {
		return ranked, err
	}
	return e.byGroupPlace(ranked)
}

// rankedAfter gives every player in the order of a round's standings, with those who have no rank last.
func (e *engine) rankedAfter(round int) ([]int, error) {
	event := e.event(round)
	// Someone who is disqualified from the bracket keeps their seed, so that the tree keeps its shape.
	event.Disqualified = nil
	table, err := scoring.Rank(event)
	if err != nil {
		return nil, err
	}
	ranked := make([]int, 0, len(e.Players))
	for _, row := range table.Rows {
		ranked = append(ranked, e.index[row.Player])
	}
	return append(ranked, e.unranked()...), nil
}

// bracketField returns the players of the bracket, in the order given. Those seated already have
// a game or bye in its first round, and those waiting are still to be given one.
func (e *engine) bracketField(players []int) (seated, waiting []int) {
	first := e.regular + 1
	for _, i := range players {
		if e.booked[i].has(first) {
			seated = append(seated, i)
		} else if !e.Players[i].StandIn && e.waiting(i, first) {
			waiting = append(waiting, i)
		}
	}
	if !e.Format.Stage().Bracket {
		waiting = waiting[:min(len(waiting), max(e.Cut-len(seated), 0))]
	}
	// Once the first round is complete, a player who comes back from a drop or an absence is not let in.
	entries := len(e.gamesOf(first))
	if (e.withGames|e.withByes).last() > first || e.Knockout.Games(e.roundsAfter(entries)) == entries && len(waiting) < entries*(e.Knockout.Seats()-1) {
		return seated, nil
	}
	return seated, waiting
}

// firstRound lays out the tree's first round. A game that is already paired keeps its players, even if
// a corrected result has since changed the seeds. Waiting players fill the empty places.
func (t *tree) firstRound(depth int, waiting []int) {
	order := t.Knockout.Order(depth)
	nodes, home := t.rounds[0], make([]int, len(order)+1)
	for slot, seed := range order {
		home[seed] = slot / t.Knockout.Seats()
	}
	t.placeGames(nodes, home)
	var vacant []int // the best seed's place first
	for _, at := range home[1 : len(nodes)+1] {
		if nodes[at].game == nobody {
			vacant = append(vacant, at)
		}
	}
	for i, dealt := range t.Knockout.Deal(len(waiting), len(vacant)) {
		for side, player := range dealt {
			nodes[vacant[i]].put(side, waiting[player])
		}
	}
	for at := range nodes {
		t.markLeaves(at)
	}
	t.alignBranches()
}

// put says who belongs in a slot of the first round. A final for one more than a table gains a slot.
func (n *node) put(side, player int) {
	if side == len(n.belongs) {
		n.belongs, n.seated = append(n.belongs, nobody), append(n.seated, nobody)
	}
	n.belongs[side] = player
}

// placeGames gives each game of the first round its node: the one that it names, or that home names for its better
// seed. If a correction has changed the seeds so that they no longer match the games, it lays the
// games out by table number, which is the order in which they were paired.
func (t *tree) placeGames(nodes []node, home []int) {
	games := t.gamesOf(t.regular + 1)
	players := func(game int) []int {
		return slices.SortedFunc(slices.Values(t.seated[game]), t.bySeed)
	}
	slices.SortFunc(games, func(a, b int) int { return t.seed[players(a)[0]] - t.seed[players(b)[0]] })
	byTable := t.Knockout.Seats() == 2 && len(games) == len(nodes) && slices.ContainsFunc(games, func(game int) bool {
		seated := t.seated[game]
		return len(seated) > 1 && t.seed[seated[0]]+t.seed[seated[1]] != len(home)
	})
	place := func(game, at int) {
		nodes[at].game = game
		for side, player := range players(game) {
			if side < 2 || t.Knockout.Seats() > 2 {
				nodes[at].put(side, player)
			}
		}
		copy(nodes[at].seated, nodes[at].belongs)
	}
	var homeless []int
	byes := 0
	for _, game := range games {
		if at := t.Games[game].Place - 1; at >= 0 && at < len(nodes) && nodes[at].game == nobody {
			place(game, at)
			continue
		}
		seed := min(t.seed[players(game)[0]], len(home)-1)
		if byTable && t.Games[game].Bye != "" {
			byes++
			seed = byes
		}
		if byTable && t.Games[game].Table > 0 && t.Games[game].Bye == "" || nodes[home[seed]].game != nobody {
			homeless = append(homeless, game)
		} else {
			place(game, home[seed])
		}
	}
	pairedAt := func(game int) int { return cmp.Or(t.Games[game].MovedFrom, t.Games[game].Table) }
	slices.SortStableFunc(homeless, func(a, b int) int { return cmp.Compare(pairedAt(a), pairedAt(b)) })
	for at := range nodes {
		if nodes[at].game == nobody && len(homeless) > 0 {
			place(homeless[0], at)
			homeless = homeless[1:]
		}
	}
}
