package league

import (
	"slices"

	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// tree is a bracket with players and games as indexes into the file.
type tree struct {
	*engine
	seed   []int // each player's seed, from 1, or 0 for one outside the bracket
	leaf   []int // each player's node in the first round, or nobody
	rounds [][]node
	// forked means that some losers play on, so that a player's first slot no longer tells where their later games stand.
	forked bool
}

// node is one game's place in the tree.
type node struct {
	pairing.Place
	level int
	// belongs has the players whom the results send here, and seated those who
	// were in fact paired here. They differ after a result is corrected.
	belongs, seated     []int
	game, winner, loser int
	// up and down are where the winner and the loser go, or nil if nowhere.
	up, down *node
	// ready is true once it is known who belongs here, and decided once it is known who goes on.
	ready, decided bool
	// crossed means that the winner was paired where the loser goes, or the reverse, before the result was corrected.
	crossed bool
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
	seeds := e.spreadGroups(slices.DeleteFunc(ranked, func(player int) bool { return t.seed[player] == 0 }))
	for i, player := range seeds {
		t.seed[player] = i + 1
	}
	slices.SortFunc(waiting, t.bySeed)
	depth, knockout := e.bracketDepth(len(seeds)), e.Knockout
	knockout.ThirdPlace = knockout.ThirdPlace && len(seeds) > 3
	t.layOut(knockout.Layout(depth))
	for level, nodes := range t.rounds {
		if level == 0 {
			t.firstRound(depth, waiting)
		} else {
			t.laterRound(level)
		}
		for at := range nodes {
			t.decide(&nodes[at])
		}
	}
	return t, nil
}

func (t *tree) layOut(places [][]pairing.Place) {
	t.rounds = make([][]node, len(places))
	empty := slices.Repeat([]int{nobody}, t.Knockout.Seats())
	for level := range places {
		t.rounds[level] = make([]node, len(places[level]))
		for at, place := range places[level] {
			n := &t.rounds[level][at]
			*n = node{
				Place: place, level: level, belongs: slices.Clone(empty), seated: slices.Clone(empty),
				game: nobody, winner: nobody, loser: nobody, ready: level == 0,
			}
			for _, feed := range place.From {
				if feed.Loser {
					t.source(feed).down, t.forked = n, true
				} else {
					t.source(feed).up = n
				}
			}
		}
	}
}

func (t *tree) source(feed pairing.Feed) *node { return &t.rounds[feed.Round][feed.Game] }

func (t *tree) round(level int) int { return t.regular + 1 + level }

func (t *tree) bySeed(a, b int) int { return t.seed[a] - t.seed[b] }

// sends gives the node's winner or its loser.
func (n *node) sends(loser bool) int {
	if loser {
		return n.loser
	}
	return n.winner
}

// decide records whether a node is settled, and who goes on from it. After a draw the better seed goes on.
// A game that nobody won sends nobody anywhere, unless its players are owed a second chance.
func (t *tree) decide(n *node) {
	if n.game == nobody {
		// Nobody will be paired here if its players are gone, or the bracket has moved on.
		n.decided = n.ready && (len(t.due(n)) == 0 || (t.withGames|t.withByes).last() > t.round(n.level))
		return
	}
	game, seated := &t.Games[n.game], t.seated[n.game]
	// A bye settles nothing while an earlier game could still send its holder an opponent.
	if game.Bye != "" && n.ready {
		n.winner, n.decided = seated[0], true
	}
	if !game.finished() && !game.Void {
		return
	}
	if n.decided, n.winner = true, t.winnerOf(n.game); n.winner == nobody && t.Knockout.Double && n.Part == pairing.WinnersPart {
		n.winner = slices.MinFunc(seated, t.bySeed)
	}
	if n.winner != nobody {
		n.loser = seated[slices.IndexFunc(seated, func(player int) bool { return player != n.winner })]
	}
}

// winnerOf gives a game's winner, or the best seed of those who drew it, or nobody.
func (t *tree) winnerOf(game int) int {
	winner := nobody
	for i, seat := range t.Games[game].Seats {
		switch player := t.seated[game][i]; {
		case t.Games[game].Void:
		case seat.Outcome == scoring.Win:
			return player
		case seat.Outcome == scoring.Draw && (winner == nobody || t.seed[player] < t.seed[winner]):
			winner = player
		}
	}
	return winner
}

// due gives those who belong in a node and are there to play, the better seed first.
func (t *tree) due(n *node) []int {
	var players []int
	for _, player := range n.belongs {
		if player != nobody && t.waiting(player, t.round(n.level)) {
			players = append(players, player)
		}
	}
	slices.SortFunc(players, t.bySeed)
	return players
}

// spare reports whether the node is a second grand final that has turned out not to be needed.
func (n *node) spare() bool {
	return n.Reset && n.ready && n.game == nobody && n.belongs[0] == nobody
}

// length is how many rounds the bracket takes, as far as is known.
func (t *tree) length() int {
	if last := len(t.rounds) - 1; last >= 0 && t.rounds[last][0].spare() {
		return last
	}
	return len(t.rounds)
}

// final gives the node whose winner wins the bracket, which must have rounds.
func (t *tree) final() *node { return &t.rounds[t.length()-1][0] }

// unwon reports whether the bracket has ended, by that round, with nobody winning its final.
func (t *tree) unwon(lastRound int) bool {
	return len(t.rounds) > 0 && t.round(t.final().level) <= lastRound && t.final().decided && t.final().winner == nobody
}

// worth ranks how far those in a node are sure to get. A later round is worth two more, which leaves room for the winner of third place.
func (n *node) worth() int {
	switch {
	case n.Reset, n.Part == pairing.ThirdPlacePart:
		return 2 * n.level
	case n.down != nil:
		return n.down.worth()
	default:
		return 2 * (n.level + 1)
	}
}

// stages gives how far each player had got after a round: 0 outside the bracket, and otherwise the more the further.
func (t *tree) stages(lastRound int) []int {
	stages := make([]int, len(t.Players))
	for level, nodes := range t.rounds {
		for at := range nodes {
			n := &nodes[at]
			if n.game == nobody || t.round(level) > lastRound {
				continue
			}
			for _, player := range t.seated[n.game] {
				stages[player] = n.worth()
			}
			switch {
			case n.winner == nobody:
			case n.up == nil && len(t.seated[n.game]) > 2:
				t.placeFinalists(n, stages)
			case n.up == nil || n.up.spare():
				stages[n.winner]++
			default:
				stages[n.winner] = n.up.worth()
			}
		}
	}
	return stages
}

// placeFinalists puts the winner of a final for three or more first, and the others in the order of their places in it, if they have any.
func (t *tree) placeFinalists(final *node, stages []int) {
	for i, seat := range t.Games[final.game].Seats {
		if place := seat.Values[scoring.PlaceKey]; place > 0 && t.Scoring.Outcome == scoring.ByPlace {
			stages[t.seated[final.game][i]] += max(MaxSeats-place, 0)
		}
	}
	stages[final.winner] = final.worth() + MaxSeats
}
