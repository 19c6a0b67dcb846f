package scoring

// record is one player's results.
type record struct {
	points                    Points
	wins, draws, losses, byes int
	credits                   int
	results                   []result
}

// result is one game from one seat. With no seats it is a bye.
type result struct {
	round int
	seats []Seat
	seat  *Seat
}

func (r *record) played() int { return r.wins + r.draws + r.losses }

// rounds counts byes and credits too, as the averaging tiebreaks do.
func (r *record) rounds() int64 { return int64(len(r.results) + r.credits) }

// earned gives a seat's points, or those of a bye for nil.
func (e *Event) earned(seat *Seat) Points {
	switch {
	case seat == nil:
		return e.Scheme.Bye
	case seat.Points != nil:
		return *seat.Points
	default:
		return e.Scheme.For(seat.Outcome)
	}
}

func (e *Event) records() []record {
	records := make([]record, len(e.Players))
	usual := (2*len(e.Games) + len(e.Byes) + len(records) - 1) / max(len(records), 1)
	room := make([]result, len(records)*usual)
	for i := range records {
		records[i].results = room[i*usual : i*usual : (i+1)*usual]
	}
	for i := range e.Games {
		game := &e.Games[i]
		for j := range game.Seats {
			played := result{round: game.Round, seats: game.Seats, seat: &game.Seats[j]}
			records[played.seat.Player].add(played, e.earned(played.seat))
		}
	}
	for _, bye := range e.Byes {
		records[bye.Player].add(result{round: bye.Round}, e.Scheme.Bye)
	}
	for _, credit := range e.Credits {
		records[credit.Player].points += credit.Points
		records[credit.Player].credits++
	}
	return records
}

func (r *record) add(played result, points Points) {
	r.results = append(r.results, played)
	r.points += points
	switch {
	case played.seat == nil:
		r.byes++
	case played.seat.Outcome == Win:
		r.wins++
	case played.seat.Outcome == Draw:
		r.draws++
	default:
		r.losses++
	}
}

// opponents yields the other seats of the game; a bye has none.
func (r result) opponents(yield func(*Seat) bool) {
	for i := range r.seats {
		if other := &r.seats[i]; other != r.seat && !yield(other) {
			return
		}
	}
}

// rival is the opponent with the highest score, against whom margins are measured.
func (r result) rival() *Seat {
	var best *Seat
	for other := range r.opponents {
		if best == nil || other.Score > best.Score {
			best = other
		}
	}
	return best
}
