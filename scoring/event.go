package scoring

import (
	"errors"
	"fmt"
	"slices"
)

// Event is everything that standings are made from.
type Event struct {
	// Players holds each player's id. Games and byes refer to them by index.
	Players []string
	// Games holds finished games only.
	Games   []Game
	Byes    []Bye
	Credits []Credit
	// Unranked has the players who count as opponents but get no row.
	Unranked []int
	// Stages, if set, has how far each player got in a bracket. It ranks before points.
	Stages []int
	// Seeding, if set, separates those who got equally far, the lowest number first. It too ranks before points.
	Seeding []int
	// NoWinner means that the bracket has ended with nobody winning its final, so the table has no leader.
	NoWinner bool
	// Disqualified has the players who rank below all others, and contend for no prize.
	Disqualified []int

	// Track is the table to make: [GameTrack] if empty.
	Track  Track
	Extras Extras
	// Friendlies holds finished games that count as [Extras.Friendlies] says.
	Friendlies  []Game
	Adjustments []Adjustment
	// Decisions separate players whom the tiebreaks leave level.
	Decisions []Decision

	// System says what the seats' figures earn. The seats are taken to have passed [System.Judge].
	System System
	Scheme Scheme
	// Tiebreaks separate players who are level on points, in this order.
	Tiebreaks []Tiebreak
	// MovBase is the base of the [MOV] tiebreak.
	MovBase int
	// Seed orders the players who share a rank.
	Seed int64
	// Lots, if set, has a text for each player by which the seed shuffles them. Otherwise their ids are used.
	Lots []string
}

// Game is a finished game of two or more seats. Each is an opponent of all the others.
type Game struct {
	Round int
	Seats []Seat
	// Forfeit marks a result that was awarded without play, and so earns no bonus.
	Forfeit bool
}

// Seat is one player's side of a game.
type Seat struct {
	Player  int
	Outcome Outcome
	Score   int
	Values  Values
	// Points, if set, replaces what the outcome would earn.
	Points *Points
	// Painted and Conceded are worth what the [Extras] say.
	Painted, Conceded bool
}

// Bye is a round in which a player earns points without a game.
type Bye struct {
	Round  int
	Player int
}

// Credit is points for a round before a player joined. It counts as one of
// their rounds, so that it does not inflate their points per round.
type Credit struct {
	Round  int
	Player int
	Points Points
}

func (e *Event) validate() error {
	if e.Lots != nil && len(e.Lots) != len(e.Players) {
		return fmt.Errorf("there are %d lots for %d players", len(e.Lots), len(e.Players))
	}
	if e.Stages != nil && len(e.Stages) != len(e.Players) {
		return fmt.Errorf("there are %d stages for %d players", len(e.Stages), len(e.Players))
	}
	if e.Seeding != nil && len(e.Seeding) != len(e.Players) {
		return fmt.Errorf("there are %d seedings for %d players", len(e.Seeding), len(e.Players))
	}
	if slices.ContainsFunc(e.Credits, func(c Credit) bool { return !e.has(c.Player) }) ||
		slices.ContainsFunc(slices.Concat(e.Unranked, e.Disqualified), func(player int) bool { return !e.has(player) }) {
		return errors.New("a credited, unranked or disqualified player is unknown")
	}
	if fault := e.System.Check(); fault != nil {
		return fault
	}
	for _, tiebreak := range e.Tiebreaks {
		if !slices.Contains(e.System.Tiebreaks(), tiebreak) {
			return fmt.Errorf("unknown tiebreak %q", tiebreak)
		}
	}
	if err := e.validateGames("game", e.Games); err != nil {
		return err
	}
	for i, bye := range e.Byes {
		if !e.has(bye.Player) {
			return fmt.Errorf("bye %d goes to unknown player %d", i, bye.Player)
		}
	}
	return e.validateExtras()
}

func (e *Event) validateGames(kind string, games []Game) error {
	for i, game := range games {
		if len(game.Seats) < 2 {
			return fmt.Errorf("%s %d has fewer than two seats", kind, i)
		}
		for _, seat := range game.Seats {
			if !e.has(seat.Player) {
				return fmt.Errorf("%s %d seats unknown player %d", kind, i, seat.Player)
			}
			if !seat.Outcome.Valid() {
				return fmt.Errorf("%s %d has unknown outcome %q", kind, i, seat.Outcome)
			}
		}
	}
	return nil
}

func (e *Event) has(player int) bool { return player >= 0 && player < len(e.Players) }
