package league

import (
	"slices"

	"github.com/muster/muster/scoring"
)

// tree is a bracket with players and games as indexes into the file.
type tree struct {
	*engine
	seed   []int // each player's seed, from 1, or 0 for one outside the bracket
	leaf   []int // each player's slot in the first round, or nobody
	rounds [][]node
}

// node is one game's place in the tree.
type node struct {
	// belongs has the two players whom the results send here, and seated the two who
	// were in fact paired here. They differ after a result is corrected.
	belongs, seated [2]int
	game, winner    int
	// ready is true once it is known who belongs here, and decided once it is known who goes on.
	ready, decided bool
}

func emptyNodes(count int) []node {
	return slices.Repeat([]node{{belongs: [2]int{nobody, nobody}, seated: [2]int{nobody, nobody}, game: nobody, winner: nobody}}, count)
}

// seedOrder gives every player in the order of the regular rounds' standings.
func (e *engine) seedOrder() ([]int, error) {
	event := e.event(e.regular)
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

// tree gives the bracket. It has no rounds if there are too few players.
func (e *engine) tree() (*tree, error) {
	ranked, err := e.seedOrder()
	if err != nil {
		return nil, err
	}
	t := &tree{engine: e, seed: make([]int, len(e.Players)), leaf: slices.Repeat([]int{nobody}, len(e.Players))}
	seated, waiting := e.bracketField(ranked)
	for _, player := range slices.Concat(seated, waiting) {
		t.seed[player] = 1
	}
	seeds := slices.DeleteFunc(ranked, func(player int) bool { return t.seed[player] == 0 })
	for i, player := range seeds {
		t.seed[player] = i + 1
	}
	depth := e.bracketDepth(len(seeds))
	for level := range depth {
		if level == 0 {
			t.rounds = append(t.rounds, t.firstRound(depth, waiting))
		} else {
			t.rounds = append(t.rounds, t.laterRound(level))
		}
		for at := range t.rounds[level] {
			n := &t.rounds[level][at]
			n.ready = n.ready || level == 0
			t.decide(n, t.round(level))
		}
	}
	return t, nil
}

func (t *tree) round(level int) int { return t.regular + 1 + level }

// laterRound lays out a round after the first. It finds each game's node from its players' slots in the
// first round, so the game stays where it is when a correction changes who should be in it.
func (t *tree) laterRound(level int) []node {
	before := t.rounds[level-1]
	nodes := emptyNodes(len(before) / 2)
	for at := range nodes {
		upper, lower := &before[2*at], &before[2*at+1]
		nodes[at].belongs, nodes[at].ready = [2]int{upper.winner, lower.winner}, upper.decided && lower.decided
	}
	for _, game := range t.gamesOf(t.round(level)) {
		for _, player := range t.seated[game] {
			if t.leaf[player] == nobody {
				continue
			}
			slot := t.leaf[player] >> level
			n := &nodes[slot/2]
			n.game, n.seated[slot%2] = game, player
		}
	}
	return nodes
}

// decide records whether a node is settled, and who goes on from it. After a draw the better seed goes on.
func (t *tree) decide(n *node, round int) {
	if n.game == nobody {
		// Nobody will be paired here if both players are gone, or the bracket has moved on.
		n.decided = n.ready && (len(t.due(n, round)) == 0 || t.withGames.last() > round)
		return
	}
	game, seated := &t.Games[n.game], t.seated[n.game]
	// A bye settles nothing while an earlier game could still send its holder an opponent.
	if game.Bye != "" && n.ready {
		n.winner, n.decided = seated[0], true
	}
	if !game.finished() {
		n.decided = n.decided || game.Void
		return
	}
	n.decided = true
	for i, seat := range game.Seats {
		player := seated[i]
		if seat.Outcome == scoring.Win {
			n.winner = player
			return
		}
		if seat.Outcome == scoring.Draw && (n.winner == nobody || t.seed[player] < t.seed[n.winner]) {
			n.winner = player
		}
	}
}

// due gives those who belong in a node and are there to play, the better seed first.
func (t *tree) due(n *node, round int) []int {
	var players []int
	for _, player := range n.belongs {
		if player != nobody && t.waiting(player, round) {
			players = append(players, player)
		}
	}
	slices.SortFunc(players, func(a, b int) int { return t.seed[a] - t.seed[b] })
	return players
}

// unwon reports whether the bracket has ended, by that round, with nobody winning its final.
func (t *tree) unwon(lastRound int) bool {
	last := len(t.rounds) - 1
	return last >= 0 && t.round(last) <= lastRound && t.rounds[last][0].decided && t.rounds[last][0].winner == nobody
}

// stages gives how far each player had got after a round: 0 outside the bracket,
// 1 in its first round, and one more for each round that they came through.
func (t *tree) stages(lastRound int) []int {
	stages := make([]int, len(t.Players))
	for level, nodes := range t.rounds {
		for _, n := range nodes {
			if n.game == nobody || t.round(level) > lastRound {
				continue
			}
			for _, player := range t.seated[n.game] {
				stages[player] = level + 1
			}
			if n.winner != nobody {
				stages[n.winner] = level + 2
			}
		}
	}
	return stages
}
