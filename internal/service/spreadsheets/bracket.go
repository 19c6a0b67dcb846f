package spreadsheets

import (
	"cmp"
	"slices"

	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// bracketEntries returns the file's new games and byes in the bracket, by round.
func (p *plan) bracketEntries() (found []*entry) {
	for i := range p.entries {
		if en := &p.entries[i]; en.held == nil && p.League.Settings.InBracket(en.Round) {
			found = append(found, en)
		}
	}
	slices.SortStableFunc(found, func(a, b *entry) int { return a.Round - b.Round })
	return found
}

// opensBracket reports whether a round is the bracket's first.
func (p *plan) opensBracket(round int) bool {
	return p.League.Settings.InBracket(round) && (round == 1 || !p.League.Settings.InBracket(round-1))
}

// layOutBracket completes the bracket's first round. Whoever first plays in the second had a bye, which
// files seldom list, and games whose winners go on to meet get neighbouring tables, which is how the tree knows.
func (p *plan) layOutBracket() {
	games := p.bracketEntries()
	if len(games) == 0 || !p.opensBracket(games[0].Round) {
		return
	}
	first := games[0].Round
	// path lists, for each player, the later games that they lead to, the latest first.
	path, begun := map[string][]int{}, map[string]bool{}
	for i, en := range slices.Backward(games) {
		var ahead []int
		for _, seat := range en.result {
			if len(path[seat.Player]) > len(ahead) {
				ahead = path[seat.Player]
			}
		}
		for _, seat := range en.result {
			path[seat.Player], begun[seat.Player] = append(slices.Clone(ahead), i), en.Round == first
		}
	}
	slices.SortStableFunc(games, func(a, b *entry) int {
		return cmp.Or(a.Round-b.Round, slices.Compare(path[a.result[0].Player], path[b.result[0].Player]))
	})
	var byes []entry
	for i, en := range games {
		if en.Round == first && games[len(games)-1].Round > first {
			en.Table = i + 1
		}
		for _, seat := range en.result {
			if en.Round == first+1 && !begun[seat.Player] && !p.ledger.played(first, seat.Player) {
				byes = append(byes, entryOf(league.Game{Round: first, Bye: seat.Player}))
			}
		}
	}
	p.entries = append(p.entries, byes...)
}

// checkBracket refuses games that are not a bracket which the league could go on with. Whom the
// file puts into the cut is taken on trust, since its maker may have broken ties in another way.
func (p *plan) checkBracket(after *league.File) error {
	games := p.bracketEntries()
	if len(games) == 0 {
		return nil
	}
	tree, err := after.Bracket()
	if err != nil {
		return err
	}
	if before := games[0].Round - 1; before > 0 && !slices.ContainsFunc(after.Games, func(game league.Game) bool { return game.Round == before }) {
		p.faults.Fail(games[0].RoundPlace, "This would be round %d, in the bracket, and there are no games in round %d. Give the league the rounds and the cut that were played.", before+1, before)
		return nil
	}
	if p.opensBracket(games[0].Round) && !p.checkOpening(after, tree, games[0]) || tree == nil {
		return nil
	}
	fitted := map[booking]bool{}
	for _, round := range tree.Rounds {
		for _, game := range round.Games {
			fits, due := !slices.ContainsFunc(game.Slots, league.BracketSlot.Misplaced), ""
			for _, slot := range game.Slots {
				fitted[booking{round.Number, slot.Seated}], due = fits, cmp.Or(due, slot.Player)
			}
			if round.Number <= p.last && game.Game < 0 && !game.Decided && due != "" {
				p.faults.Fail(games[0].RoundPlace, "%s has no game in round %d of the bracket. Add its row, with no result if it is still to play.", p.byID[due].Name, round.Number)
			}
		}
	}
	for _, en := range games {
		if slices.ContainsFunc(en.result, func(seat matches.Seat) bool { return !fitted[booking{en.Round, seat.Player}] }) {
			p.faults.Fail(en.Place, "The bracket's earlier results do not lead to this game in round %d. Correct them, or leave out a game for third place.", en.Round)
		}
	}
	return p.keepCut(after, games)
}

// keepCut lets the games stand of those whom the file puts into the cut, and the league's standings would not.
func (p *plan) keepCut(after *league.File, games []*entry) error {
	if first := games[0].Round; first == 1 || !p.opensBracket(first) {
		return nil
	}
	order, err := after.CutOrder()
	places := 0
	for _, game := range after.Games {
		if game.Round == games[0].Round {
			places += max(1, len(game.Seats))
		}
	}
	order = slices.DeleteFunc(order, func(c league.Contender) bool { return !c.Available })
	for _, outside := range order[min(places, len(order)):] {
		at := slices.IndexFunc(games, func(en *entry) bool {
			_, seated := en.result.Seat(outside.Player)
			return seated && !en.Bye()
		})
		if at >= 0 {
			games[at].stored.Row.Stands = true
			p.warn("The league's own standings and tiebreaks leave %s out of the cut. The file has them in it, and that stands.", p.byID[outside.Player].Name)
		}
	}
	return err
}

// checkOpening reports whether the bracket's first round is whole, and follows finished rounds.
func (p *plan) checkOpening(after *league.File, tree *league.Bracket, first *entry) bool {
	entries, players := 0, 0
	for _, game := range after.Games {
		switch {
		case game.Round == first.Round:
			entries, players = entries+1, players+max(1, len(game.Seats))
		case game.Round < first.Round && game.Pending():
			p.faults.Fail(first.RoundPlace, "This is the cut, which waits for every earlier result, and round %d, table %d has none.", game.Round, game.Table)
			return false
		}
	}
	size := len(after.Players)
	if first.Round > 1 {
		size = min(size, after.Cut)
	}
	knockout := p.League.Settings.Knockout()
	switch whole := tree != nil && entries == len(tree.Rounds[0].Games) && entries == knockout.Games(knockout.Depth(players)-1); {
	case first.Round > 1 && (!whole || players > size):
		p.faults.Fail(first.RoundPlace, "Round %d begins the league's cut of %d, and the file has %d players in it. Change the cut, or give the league more rounds before it.", first.Round, after.Cut, players)
	case !whole:
		p.faults.Fail(first.RoundPlace, "Round 1 has %d games and byes, which does not make a bracket for the league's %d players. Give each of them a game or a bye.", entries, size)
	default:
		return true
	}
	return false
}
