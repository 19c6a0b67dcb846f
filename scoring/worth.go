package scoring

// leastWinRate is 0.33 and not a third, as in the tournament rules of Magic: The Gathering.
var leastWinRate = Value{num: 33, den: 100}

func opponentPoints(t *Table, _, other *Seat) Value { return t.records[other.Player].points.value() }

func pointsPerRound(t *Table, _, other *Seat) Value {
	opponent := &t.records[other.Player]
	return opponent.points.value().over(opponent.rounds())
}

func opponentSOS(t *Table, _, other *Seat) Value { return t.sos[other.Player] }

func beatenPoints(t *Table, own, other *Seat) Value {
	switch {
	case own.Outcome.beats(other.Outcome):
		return opponentPoints(t, own, other)
	case own.Outcome == Draw && other.Outcome == Draw:
		return opponentPoints(t, own, other).over(2)
	default:
		return Value{}
	}
}

func matchWinRate(t *Table, _, other *Seat) Value {
	if t.event.Scheme.Win <= 0 {
		return leastWinRate
	}
	opponent := &t.records[other.Player]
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
