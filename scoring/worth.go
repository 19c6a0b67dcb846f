package scoring

// leastWinRate is 0.33 and not a third, as in the tournament rules of Magic: The Gathering.
var leastWinRate = Value{num: 33, den: 100}

func opponentPoints(t *Table, player int) Value { return t.records[player].points.value() }

func pointsPerRound(t *Table, player int) Value {
	opponent := &t.records[player]
	return opponent.points.value().over(opponent.rounds())
}

func opponentSOS(t *Table, player int) Value { return t.sos[player] }

func beatenPoints(t *Table, own, other *Seat) Value {
	switch {
	case own.Outcome.beats(other.Outcome):
		return opponentPoints(t, other.Player)
	case own.Outcome == Draw && other.Outcome == Draw:
		return opponentPoints(t, other.Player).over(2)
	default:
		return Value{}
	}
}

func matchWinRate(t *Table, player int) Value {
	if t.event.Scheme.Win <= 0 {
		return leastWinRate
	}
	opponent := &t.records[player]
	rate := whole(int64(opponent.points)).over(int64(t.event.Scheme.Win)).over(opponent.rounds())
	if rate.Compare(leastWinRate) < 0 {
		return leastWinRate
	}
	return rate
}

func marginOfVictory(t *Table, own, rival *Seat) Value {
	base := int64(t.event.MovBase)
	if own == nil {
		return whole(3 * base).over(2)
	}
	return whole(base).plus(scoreDifference(t, own, rival))
}

func ownScore(_ *Table, own, _ *Seat) Value {
	if own == nil {
		return Value{}
	}
	return whole(int64(own.Score))
}

func scoreDifference(_ *Table, own, rival *Seat) Value {
	if own == nil {
		return Value{}
	}
	return whole(int64(own.Score) - int64(rival.Score))
}

func won(_ *Table, own, _ *Seat) Value { return oneIf(own != nil && own.Outcome == Win) }
