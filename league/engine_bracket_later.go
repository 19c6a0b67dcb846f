package league

import "slices"

// laterRound works out who belongs in each place of a round after the first, and finds each of its games a place.
// A game stays where it is when a correction changes who should be in it.
func (t *tree) laterRound(level int) {
	nodes := t.rounds[level]
	homes := map[int]*node{}
	for at := range nodes {
		n := &nodes[at]
		n.ready = true
		for side, feed := range n.From {
			n.belongs[side], n.ready = t.source(feed).sends(feed.Loser), n.ready && t.source(feed).decided
			homes[n.belongs[side]] = n
		}
		if n.Reset && !t.needsReset(t.source(n.From[0])) {
			n.belongs = []int{nobody, nobody}
		}
	}
	var unplaced []int
	for _, game := range t.gamesOf(t.round(level)) {
		if at := t.Games[game].Place - 1; t.forked && at >= 0 && at < len(nodes) && nodes[at].game == nobody {
			t.seatIn(&nodes[at], game)
		} else {
			unplaced = append(unplaced, game)
		}
	}
	for _, game := range unplaced {
		if !t.forked {
			t.seatByLeaf(nodes, game)
		} else if n := t.vacancy(nodes, homes, game); n != nil {
			t.seatIn(n, game)
		}
	}
	t.followCrossings(nodes)
}

// needsReset reports whether the first grand final was its loser's first defeat, and they are still there to play another.
func (t *tree) needsReset(final *node) bool {
	if final.loser == nobody || final.loser != final.seated[0] {
		return false
	}
	loser := &t.Players[final.loser]
	return !loser.gone() || loser.Away || t.booked[final.loser].has(t.round(final.level+1))
}

// seatByLeaf places a game of a bracket in which only winners go on, from its players' nodes in the first round.
func (t *tree) seatByLeaf(nodes []node, game int) {
	for _, player := range t.seated[game] {
		if t.leaf[player] != nobody {
			slot, seats := t.leaf[player]/t.Knockout.Games(nodes[0].level-1), t.Knockout.Seats()
			n := &nodes[slot/seats]
			n.game, n.seated[slot%seats] = game, player
		}
	}
}

// vacancy finds a free place for a game that does not name its own: one where a player of it
// belongs, or else one that follows from a game of theirs. It gives nil if there is none.
func (t *tree) vacancy(nodes []node, homes map[int]*node, game int) *node {
	for _, player := range t.seated[game] {
		if n := homes[player]; n != nil && n.game == nobody {
			return n
		}
	}
	for at := range nodes {
		if n := &nodes[at]; n.game == nobody && slices.ContainsFunc(t.seated[game], func(player int) bool { return t.cameBy(n, player) != nobody }) {
			return n
		}
	}
	return nil
}

// cameBy gives the free slot of a node that is fed by a game of the player's, or nobody.
func (t *tree) cameBy(n *node, player int) int {
	for side, feed := range n.From {
		if n.seated[side] == nobody && slices.Contains(t.source(feed).seated, player) {
			return side
		}
	}
	return nobody
}

// seatIn puts a game in a node. Each player gets the slot where they belong, or else the one that they came by, or else any.
func (t *tree) seatIn(n *node, game int) {
	n.game = game
	for _, slotOf := range []func(int) int{
		func(player int) int { return slices.Index(n.belongs, player) },
		func(player int) int { return t.cameBy(n, player) },
		func(int) int { return slices.Index(n.seated, nobody) },
	} {
		for _, player := range t.seated[game] {
			if side := slotOf(player); side != nobody && !slices.Contains(n.seated, player) {
				n.seated[side] = player
			}
		}
	}
}

// followCrossings finds the games whose winner and loser went each other's way before a correction. Where only one
// of them has been paired since, the other takes the slot that is left, so that nobody is in the bracket twice.
func (t *tree) followCrossings(nodes []node) {
	strayed := func(n *node, side int) (source *node, stray int) {
		source = t.source(n.From[side])
		if source.down == nil || source.down == source.up {
			return source, nobody
		}
		return source, source.sends(!n.From[side].Loser)
	}
	for _, n := range nodes {
		for side := range n.From {
			if source, stray := strayed(&n, side); stray != nobody && n.seated[side] == stray {
				source.crossed = true
			}
		}
	}
	for _, n := range nodes {
		for side := range n.From {
			if source, stray := strayed(&n, side); source.crossed && n.seated[side] == nobody {
				n.belongs[side] = stray
			}
		}
	}
}
