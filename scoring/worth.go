package scoring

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
		return t.floor
	}
	opponent := &t.records[player]
	rate := whole(int64(opponent.points)).over(int64(t.event.Scheme.Win)).over(opponent.rounds())
	if rate.Compare(t.floor) < 0 {
		return t.floor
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

func ownScore(t *Table, own, _ *Seat) Value {
	if own == nil {
		return whole(int64(t.event.System.byeTotal()))
	}
	return whole(int64(own.Score))
}

func scoreDifference(t *Table, own, rival *Seat) Value {
	if own == nil {
		return ownScore(t, nil, nil)
	}
	return whole(int64(own.Score) - int64(rival.Score))
}

func won(_ *Table, own, _ *Seat) Value { return oneIf(own != nil && own.Outcome == Win) }
