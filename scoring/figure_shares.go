package scoring

// figureMetric makes a tiebreak of a figure.
func figureMetric(f Figure) metric {
	value := func(_ *Table, own, _ *Seat) Value { return whole(int64(f.of(own))) }
	return metric{name: Tiebreak(f.Key), shares: perResult(value), combine: sum}
}

// of gives the figure for a seat, or for a bye if that is nil. A seat that is marked as painted
// has that figure ticked, unless it is part of the total, which only the result can change.
func (f Figure) of(own *Seat) int {
	if own == nil {
		return f.Bye
	}
	if f.Key == PaintedKey && own.Painted && f.Tick && !f.InTotal {
		return f.Max
	}
	return own.Values[f.Key]
}

// metric gives one of the package's tiebreaks, or one of the system's figures as such.
func (t *Table) metric(tiebreak Tiebreak) metric {
	if figure, ok := t.event.System.Figure(string(tiebreak)); ok {
		return figureMetric(figure)
	}
	return tiebreak.metric()
}

// merits gives a tiebreak's values so that the higher is the better.
func (t *Table) merits(tiebreak Tiebreak, values []Value) []Value {
	if figure, _ := t.event.System.Figure(string(tiebreak)); !figure.Lowest {
		return values
	}
	negated := make([]Value, len(values))
	for i, value := range values {
		negated[i] = whole(-value.num) // A figure's sum is a small whole number.
	}
	return negated
}

// sums adds up each figure over a player's games and byes. It gives nil for a system that has none.
func (t *Table) sums(player int) Values {
	figures := t.event.System.Figures
	if len(figures) == 0 {
		return nil
	}
	sums := make(Values, len(figures))
	for _, figure := range figures {
		sum := 0
		for _, played := range t.records[player].results {
			sum += figure.of(t.event.seat(played))
		}
		sums[figure.Key] = sum
	}
	return sums
}

// What a game within a match earns towards [GW], and how many a match counts as if nobody played them.
const (
	gameWon, gameDrawn = 3, 1
	usualWalkover      = 2
)

// games gives the game points that a player took from a match, and how many games it had. The
// score is the games won. A match that was won with no score counts as a bye does.
func (t *Table) games(played result) (points, count int64) {
	own := t.event.seat(played)
	if own != nil {
		drawn := int64(own.Values[DrawnKey])
		points, count = gameWon*int64(own.Score)+gameDrawn*drawn, int64(own.Score)+drawn
		for other := range t.event.opponents(played) {
			count += int64(other.Score)
		}
	}
	if count > 0 || own != nil && own.Outcome == Draw {
		return points, count
	}
	if count = int64(t.event.System.byeTotal()); count == 0 {
		count = usualWalkover
	}
	if own == nil || own.Outcome == Win {
		points = gameWon * count
	}
	return points, count
}

// gameWinShares gives each match's part of [GW], and then whatever raises their sum to the floor.
func gameWinShares(t *Table, player int, shares []share) []share {
	results := t.records[player].results
	var allPoints, allGames int64
	for _, played := range results {
		points, count := t.games(played)
		allPoints, allGames = allPoints+points, allGames+count
	}
	possible := max(gameWon*allGames, 1)
	for _, played := range results {
		points, _ := t.games(played)
		shares = append(shares, share{round: int(played.round), opponent: int(played.opponent), value: whole(points).over(possible)})
	}
	if short := t.floor.plus(whole(-allPoints).over(possible)); len(results) > 0 && short.Compare(Value{}) > 0 {
		shares = append(shares, share{opponent: noOpponent, value: short, raised: true})
	}
	return shares
}

func opponentGW(t *Table, player int) Value { return t.gw[player] }
