package recount

import "slices"

// Place is where a game of a bracket is played, or will be.
type Place struct {
	Round int
	// Players have a game or a bye here.
	Players []string
	// WinnerTo and LoserTo are where they play next, if anywhere.
	WinnerTo, LoserTo      *Place
	ThirdPlace, GrandFinal bool
	// Undecided marks a place to which an earlier game may yet send somebody.
	Undecided bool
	// AfterDraw is who goes on if the game here is drawn, as one between squads can be, or if it
	// is on the winners' side of a double elimination and nobody wins it.
	AfterDraw string
}

// climbBracket ranks higher whoever is sure to get further.
func (s *Season) climbBracket(t *Table) {
	for _, place := range s.Bracket {
		for _, player := range place.Players {
			switch {
			case !s.comesThrough(place, player):
				t.tiers[player] = place.ifAllIsLost()
			case place.WinnerTo != nil:
				t.tiers[player] = place.WinnerTo.ifAllIsLost()
			default:
				t.tiers[player] = place.ifAllIsLost() + 1
			}
		}
	}
}

func (s *Season) comesThrough(place *Place, player string) bool {
	if len(place.Players) == 1 {
		return !place.Undecided
	}
	return slices.ContainsFunc(s.Games, func(game Game) bool {
		seat := slices.Index(game.players(), player)
		if game.Round != place.Round || seat < 0 {
			return false
		}
		secondChance := place.LoserTo != nil && !place.LoserTo.ThirdPlace && !place.GrandFinal
		unwon := secondChance && game.Seats[1-seat%2].Outcome != "win"
		return game.Seats[seat].Outcome == "win" || (game.Seats[seat].Outcome == "draw" || unwon) && player == place.AfterDraw
	})
}

// ifAllIsLost returns twice the round in which a player goes out who loses from here on.
// The game for third place adds nothing to losing a semi-final, and both grand finals are as one.
func (p *Place) ifAllIsLost() int64 {
	switch {
	case p.GrandFinal:
		return belowEveryone / 2
	case p.ThirdPlace:
		return 2 * int64(p.Round-1)
	case p.LoserTo != nil:
		return p.LoserTo.ifAllIsLost()
	}
	return 2 * int64(p.Round)
}
