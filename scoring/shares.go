package scoring

import "slices"

const noOpponent = -1

// share is what one opponent, game or bye adds to a tiebreak.
type share struct {
	round, opponent int
	value           Value
	cut             bool
}

// shareFunc appends a player's shares to an empty buffer.
type shareFunc func(t *Table, player int, buffer []share) []share

// perOpponent gives one share for each opponent of each game.
func perOpponent(worth func(t *Table, own, other *Seat) Value) shareFunc {
	return func(t *Table, player int, shares []share) []share {
		for _, played := range t.records[player].results {
			for other := range played.opponents {
				shares = append(shares, share{round: played.round, opponent: other.Player, value: worth(t, played.seat, other)})
			}
		}
		return shares
	}
}

// perResult gives one share for each game and bye. For a bye, both seats are nil.
func perResult(worth func(t *Table, own, rival *Seat) Value) shareFunc {
	return func(t *Table, player int, shares []share) []share {
		for _, played := range t.records[player].results {
			rival, opponent := played.rival(), noOpponent
			if rival != nil {
				opponent = rival.Player
			}
			shares = append(shares, share{round: played.round, opponent: opponent, value: worth(t, played.seat, rival)})
		}
		return shares
	}
}

func cutLowest(all shareFunc) shareFunc {
	return func(t *Table, player int, shares []share) []share {
		shares = all(t, player, shares)
		if len(shares) > 0 {
			lowest := slices.MinFunc(shares, func(a, b share) int { return a.value.Compare(b.value) })
			shares[slices.Index(shares, lowest)].cut = true
		}
		return shares
	}
}

// againstTied gives 1 for each tied player against whom the player won more
// games than they lost, and 0 for the rest. It stops at the first they never met.
func againstTied(t *Table, player int, shares []share) []share {
	for _, tied := range t.tiedWith[player] {
		if tied == player {
			continue
		}
		lastRound, lead, met := t.records[player].against(tied)
		shares = append(shares, share{round: lastRound, opponent: tied, value: oneIf(lead > 0)})
		if !met {
			break
		}
	}
	return shares
}

func (r *record) against(opponent int) (lastRound, lead int, met bool) {
	for _, played := range r.results {
		for other := range played.opponents {
			if other.Player != opponent {
				continue
			}
			lastRound, met = max(lastRound, played.round), true
			if played.seat.Outcome.beats(other.Outcome) {
				lead++
			} else if other.Outcome.beats(played.seat.Outcome) {
				lead--
			}
		}
	}
	return lastRound, lead, met
}

func sum(shares []share) Value {
	var total Value
	for i := range shares {
		if !shares[i].cut {
			total = total.plus(shares[i].value)
		}
	}
	return total
}

func mean(shares []share) Value { return sum(shares).over(int64(max(len(shares), 1))) }

func allWon(shares []share) Value { return oneIf(mean(shares).Compare(whole(1)) == 0) }

func oneIf(condition bool) Value {
	if condition {
		return whole(1)
	}
	return whole(0)
}
