package scoring

import "slices"

// withTabledPoints gives the event with the points of its margin table, or of its places, set on each seat.
func (e Event) withTabledPoints() Event {
	if len(e.System.Margins)+len(e.System.Places) == 0 {
		return e
	}
	e.Games = slices.Clone(e.Games)
	for g := range e.Games {
		seats := slices.Clone(e.Games[g].Seats)
		for i := range seats {
			if seats[i].Points == nil && !e.Games[g].Forfeit {
				seats[i].Points = e.System.tabled(seats, i)
			}
		}
		e.Games[g].Seats = seats
	}
	return e
}

// tabled gives what a seat earns by its margin or its place. It gives nil, and so leaves the
// points to the outcome, where the figures are missing or the outcome was awarded against them.
func (s System) tabled(seats []Seat, at int) *Points {
	own, ahead, level, rival := s.merit(seats[at].Score, seats[at].Values), 0, 1, 0
	blank, against := own == 0, false
	for i, seat := range seats {
		if i == at {
			continue
		}
		other := s.merit(seat.Score, seat.Values)
		switch {
		case other > own:
			ahead++
			against = against || seats[at].Outcome.beats(seat.Outcome)
		case other < own:
			against = against || seat.Outcome.beats(seats[at].Outcome)
		default:
			level++
		}
		blank, rival = blank && other == 0, max(rival, other)
	}
	if against || blank && (s.Outcome == ByPlace || seats[at].Outcome != Draw) {
		return nil
	}
	if row, ok := s.margin(max(own-rival, rival-own)); ok {
		if own < rival {
			return &row.Behind
		}
		return &row.Ahead
	}
	var pool Points
	for _, points := range s.Places[min(ahead, len(s.Places)):min(ahead+level, len(s.Places))] {
		pool += points
	}
	return new(pool / Points(level))
}

// margin gives the row of the margin table for a gap between two totals, or false if there is no table.
func (s System) margin(gap int) (Margin, bool) {
	for _, row := range slices.Backward(s.Margins) {
		if row.From <= gap {
			return row, true
		}
	}
	return Margin{}, false
}
