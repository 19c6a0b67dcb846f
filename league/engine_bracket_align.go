package league

import "slices"

// alignBranches moves the first round's games so that those whose winners have since met stand together. Where games do not name
// their places, the seeds lay out the first round, and a result that is corrected before the cut can change the seeds.
func (t *tree) alignBranches() {
	for level := 1; level < len(t.rounds) && !t.forked; level++ {
		games := t.gamesOf(t.round(level))
		// A bye fits any place, so the games choose first.
		slices.SortStableFunc(games, func(a, b int) int { return len(t.seated[b]) - len(t.seated[a]) })
		taken := make([]bool, len(t.rounds[level]))
		for _, game := range games {
			t.gather(slices.DeleteFunc(slices.Clone(t.seated[game]), func(player int) bool { return t.leaf[player] == nobody }), level, taken)
		}
	}
}

// gather brings the branches that some players came by under one place of a round, which no other game has taken.
func (t *tree) gather(players []int, level int, taken []bool) {
	width, seats := t.Knockout.Games(level-1), t.Knockout.Seats()
	branch := func(player int) int { return t.leaf[player] / width }
	home := slices.Index(taken, false)
	if home < 0 || len(players) == 0 {
		return
	}
	if own := branch(players[0]) / seats; !taken[own] {
		home = own
	}
	taken[home] = true
	for _, player := range players {
		for other := home * seats; other < (home+1)*seats && branch(player)/seats != home; other++ {
			if !slices.ContainsFunc(players, func(mate int) bool { return branch(mate) == other }) {
				t.swapBranches(branch(player)*width, other*width, width)
			}
		}
	}
}

// swapBranches has two stretches of the first round change places.
func (t *tree) swapBranches(first, second, width int) {
	for i := range width {
		a, b := &t.rounds[0][first+i], &t.rounds[0][second+i]
		a.belongs, a.seated, a.game, b.belongs, b.seated, b.game = b.belongs, b.seated, b.game, a.belongs, a.seated, a.game
		t.markLeaves(first + i)
		t.markLeaves(second + i)
	}
}

// markLeaves notes where the players of one node of the first round start.
func (t *tree) markLeaves(at int) {
	for _, player := range t.rounds[0][at].belongs {
		if player != nobody {
			t.leaf[player] = at
		}
	}
}
