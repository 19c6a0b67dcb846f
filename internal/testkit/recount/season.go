package recount

import (
	"slices"

	"github.com/muster/muster/internal/testkit/client"
)

// Season is all that has happened in a league, mishaps included. [Season.Table] decides
// what counts, by the rules of the organisers' manual.
type Season struct {
	// Players are in the order in which they were entered.
	Players []Player
	Games   []Game
	Byes    []Bye
	// Bracket has a round after each of those that feed it.
	Bracket []*Place
	// Rounds is how many come before any bracket.
	Rounds     int
	LateCredit int64
	RoundRobin bool
	// CheckIn is true once a one-day event has begun.
	CheckIn bool
}

// Player is an entrant.
type Player struct {
	ID                                        string
	Joined, Group                             int
	Dropped, Disqualified, StandIn, CheckedIn bool
	SitsOut                                   []int
}

// Game is a game in any state. Its seats have no outcomes unless it has a result that counts.
type Game struct {
	Round   int
	Seats   []client.Seat
	Forfeit bool
}

// Bye is a round with no opponent.
type Bye struct {
	Round  int
	Player string
}

// belowEveryone outweighs any place in a bracket.
const belowEveryone = 1000

// Table recounts the season.
func (s *Season) Table() *Table {
	t := New()
	leftOut := s.leftOut()
	for _, game := range s.Games {
		if players := game.players(); game.Seats[0].Outcome != "" && !leftOut(game.Round, players) {
			t.Game(game.Seats)
		}
	}
	for _, bye := range s.Byes {
		if !leftOut(bye.Round, []string{bye.Player}) {
			t.Bye(bye.Player)
		}
	}
	s.climbBracket(t)
	for _, player := range s.Players {
		s.creditLatecomer(t, player)
		if player.Disqualified {
			t.tiers[player.ID] -= belowEveryone
		}
		if noShow := s.CheckIn && !player.CheckedIn && len(s.roundsOf(player.ID)) == 0; !noShow && !player.StandIn {
			t.Enter(player.ID)
		}
	}
	return t
}

func (g Game) players() (ids []string) {
	for _, seat := range g.Seats {
		ids = append(ids, seat.Player)
	}
	return ids
}

// roundsOf returns the rounds in which a player has a game or a bye.
func (s *Season) roundsOf(id string) (rounds []int) {
	for _, game := range s.Games {
		if slices.Contains(game.players(), id) {
			rounds = append(rounds, game.Round)
		}
	}
	for _, bye := range s.Byes {
		if bye.Player == id {
			rounds = append(rounds, bye.Round)
		}
	}
	return rounds
}

func (s *Season) creditLatecomer(t *Table, player Player) {
	begun := 0
	for _, game := range s.Games {
		begun = max(begun, game.Round)
	}
	for round := 1; s.LateCredit > 0 && round < player.Joined && round <= min(begun, s.Rounds); round++ {
		if !slices.Contains(s.roundsOf(player.ID), round) {
			t.points[player.ID] += s.LateCredit
			t.rounds[player.ID]++
		}
	}
}
