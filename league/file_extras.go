package league

import (
	"cmp"
	"slices"

	"github.com/muster/muster/scoring"
)

// Adjustment is a bonus or, if negative, a penalty.
type Adjustment struct {
	Player string `json:"player"`
	// Round is the one that it counts from; 0 is before the first.
	Round int `json:"round,omitempty"`
	// Table is game, which it is if empty, or hobby.
	Table  scoring.Track  `json:"table,omitempty"`
	Points scoring.Points `json:"points"`
	Reason string         `json:"reason"`
}

// Decision settles a tie. It lapses if someone that it does not name draws level.
type Decision struct {
	// Table is game if empty.
	Table  scoring.Track `json:"table,omitempty"`
	Winner string        `json:"winner"`
	// Over has the ids of those who were level with the winner.
	Over   []string `json:"over"`
	Reason string   `json:"reason"`
}

// Tracks gives the league's tables: all three if it has hobby points, and otherwise the game table.
func (f *File) Tracks() []scoring.Track {
	hobby := func(a Adjustment) bool { return a.Table == scoring.HobbyTrack }
	if f.Extras.Painted != 0 || f.Extras.HobbyCap != 0 || f.Extras.HobbyRoundCap != 0 || slices.ContainsFunc(f.Adjustments, hobby) {
		return scoring.Tracks()
	}
	return []scoring.Track{scoring.GameTrack}
}

func (s *Seat) scored(player int) scoring.Seat {
	return scoring.Seat{Player: player, Outcome: s.Outcome, Score: s.Score, Points: s.Points, Painted: s.Painted, Conceded: s.Conceded}
}

func (c *checkedFile) addExtras(event *scoring.Event, lastRound int) {
	event.Extras = c.Extras
	for _, a := range c.Adjustments {
		if a.Round <= lastRound {
			event.Adjustments = append(event.Adjustments, scoring.Adjustment{
				Round: a.Round, Player: c.index[a.Player], Hobby: a.Table == scoring.HobbyTrack, Points: a.Points, Reason: a.Reason,
			})
		}
	}
	for _, friendly := range c.Friendlies {
		if friendly.Round > lastRound || !friendly.finished() {
			continue
		}
		game := scoring.Game{Round: friendly.Round}
		for _, seat := range friendly.Seats {
			seat.Conceded = false // Nobody is penalised for ending a friendly early.
			game.Seats = append(game.Seats, seat.scored(c.index[seat.Player]))
		}
		event.Friendlies = append(event.Friendlies, game)
	}
}

// decisions gives those of one table. They are about its end, so an earlier round's table has none.
func (c *checkedFile) decisions(track scoring.Track, lastRound int) (decisions []scoring.Decision) {
	for _, d := range c.Decisions {
		if cmp.Or(d.Table, scoring.GameTrack) != track || lastRound < c.withGames.last() {
			continue
		}
		decision := scoring.Decision{Winner: c.index[d.Winner], Reason: d.Reason}
		for _, id := range d.Over {
			decision.Among = append(decision.Among, c.index[id])
		}
		decisions = append(decisions, decision)
	}
	return decisions
}
