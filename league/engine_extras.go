package league

import (
	"cmp"

	"github.com/muster/muster/scoring"
)

func (s *Seat) scored(player int) (scored scoring.Seat) {
	s.copyTo(&scored, player)
	return scored
}

// copyTo fills in a seat where it lies, which for a large league is measurably quicker than appending one.
func (s *Seat) copyTo(scored *scoring.Seat, player int) {
	scored.Player, scored.Outcome, scored.Score, scored.Values = player, s.Outcome, s.Score, s.Values
	scored.Points, scored.Painted, scored.Conceded = s.Points, s.Painted, s.Conceded
}

func (e *engine) addExtras(event *scoring.Event, lastRound int) {
	event.Extras = e.Extras
	for _, a := range e.Adjustments {
		if a.Round <= lastRound {
			event.Adjustments = append(event.Adjustments, scoring.Adjustment{
				Round: a.Round, Player: e.index[a.Player], Hobby: a.Table == scoring.HobbyTrack, Points: a.Points, Reason: a.Reason,
			})
		}
	}
	for _, friendly := range e.Friendlies {
		if friendly.Round > lastRound || !friendly.finished() {
			continue
		}
		game := scoring.Game{Round: friendly.Round}
		for _, seat := range friendly.Seats {
			seat.Conceded = false // Nobody is penalised for ending a friendly early.
			game.Seats = append(game.Seats, seat.scored(e.index[seat.Player]))
		}
		event.Friendlies = append(event.Friendlies, game)
	}
}

// decisions gives the staff's decisions on ties in one table. They settle the
// latest standings, so the table of an earlier round gets none.
func (e *engine) decisions(track scoring.Track, lastRound int) (decisions []scoring.Decision) {
	for _, d := range e.Decisions {
		if cmp.Or(d.Table, scoring.GameTrack) != track || lastRound < e.withGames.last() {
			continue
		}
		decision := scoring.Decision{Winner: e.index[d.Winner], Reason: d.Reason}
		for _, id := range d.Over {
			decision.Among = append(decision.Among, e.index[id])
		}
		decisions = append(decisions, decision)
	}
	return decisions
}
