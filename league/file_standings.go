package league

import "github.com/muster/muster/scoring"

// Standings ranks every player, dropped ones included, on finished games and byes.
func (f *File) Standings() ([]scoring.Row, error) {
	table, err := f.Table()
	if err != nil {
		return nil, err
	}
	return table.Rows, nil
}

// Table gives the standings in a form that can explain each row.
func (f *File) Table() (*scoring.Table, error) { return f.TableAfter(MaxRounds) }

// TableAfter is [File.Table] counting only the rounds up to and including round.
func (f *File) TableAfter(round int) (*scoring.Table, error) {
	checked, err := f.check()
	if err != nil {
		return nil, err
	}
	return scoring.Rank(checked.event(round))
}

func (c *checkedFile) event(lastRound int) scoring.Event {
	event := scoring.Event{
		Players: make([]string, len(c.Players)), Games: make([]scoring.Game, 0, len(c.Games)),
		Scheme: c.Points, Tiebreaks: c.Tiebreaks, MovBase: scoring.DefaultMovBase, Seed: c.Seed,
	}
	if c.Tiebreaks == nil {
		event.Tiebreaks = scoring.DefaultTiebreaks()
	}
	if c.MovBase != nil {
		event.MovBase = *c.MovBase
	}
	for i := range c.Players {
		event.Players[i] = c.Players[i].ID
	}
	for i := range c.Games {
		switch game := &c.Games[i]; {
		case game.Round > lastRound:
		case game.Bye != "":
			event.Byes = append(event.Byes, scoring.Bye{Round: game.Round, Player: c.seated[i][0]})
		case game.finished():
			seats := make([]scoring.Seat, len(game.Seats))
			for j, seat := range game.Seats {
				seats[j] = scoring.Seat{Player: c.seated[i][j], Outcome: seat.Outcome, Score: seat.Score, Points: seat.Points}
			}
			event.Games = append(event.Games, scoring.Game{Round: game.Round, Seats: seats})
		}
	}
	return event
}
