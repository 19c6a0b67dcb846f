package scoring

import "slices"

const noOpponent = -1

// share is what one opponent, game or bye adds to a tiebreak.
type share struct {
	round, opponent int
	value           Value
	cut, raised     bool
}

// shareFunc appends a player's shares to an empty buffer.
type shareFunc func(t *Table, player int, buffer []share) []share

// perOpponent gives one share for each opponent of each game, whatever its result.
func perOpponent(worth func(t *Table, opponent int) Value) shareFunc {
	return func(t *Table, player int, shares []share) []share {
		for _, played := range t.records[player].results {
			if played.opponent != noOpponent {
				shares = append(shares, share{round: int(played.round), opponent: int(played.opponent)})
				continue
			}
			for other := range t.event.opponents(played) {
				shares = append(shares, share{round: int(played.round), opponent: other.Player})
			}
		}
		// In a loop of their own, the processor fetches several opponents' records at once.
		for i := range shares {
			shares[i].value = worth(t, shares[i].opponent)
		}
		return shares
	}
}

// perMeeting is perOpponent for a share that depends on the result.
func perMeeting(worth func(t *Table, own, other *Seat) Value) shareFunc {
	return func(t *Table, player int, shares []share) []share {
		for _, played := range t.records[player].results {
			for other := range t.event.opponents(played) {
				shares = append(shares, share{round: int(played.round), opponent: other.Player, value: worth(t, t.event.seat(played), other)})
			}
		}
		return shares
	}
}

// perResult gives one share for each game and bye. For a bye, both seats are nil.
func perResult(worth func(t *Table, own, rival *Seat) Value) shareFunc {
	return func(t *Table, player int, shares []share) []share {
		for _, played := range t.records[player].results {
			rival, opponent := t.event.rival(played), noOpponent
			if rival != nil {
				opponent = rival.Player
			}
			shares = append(shares, share{round: int(played.round), opponent: opponent, value: worth(t, t.event.seat(played), rival)})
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

// againstTied gives the shares of [HeadToHead], one for each player who is tied with this
// one: 1 if this player won more games between them than they lost, and otherwise 0. It
// stops at the first whom they never met, since one 0 settles the tiebreak.
func againstTied(t *Table, player int, shares []share) []share {
	for _, tied := range t.tiedWith[player] {
		if tied == player {
			continue
		}
		lastRound, lead, met := t.against(player, tied)
		shares = append(shares, share{round: lastRound, opponent: tied, value: oneIf(lead > 0)})
		if !met {
			break
		}
	}
	return shares
}

func (t *Table) against(player, opponent int) (lastRound, lead int, met bool) {
	for _, played := range t.records[player].results {
		for other := range t.event.opponents(played) {
			if other.Player != opponent {
				continue
			}
			lastRound, met = max(lastRound, int(played.round)), true
			if t.event.seat(played).Outcome.beats(other.Outcome) {
				lead++
			} else if other.Outcome.beats(t.event.seat(played).Outcome) {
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
