package pairing

import "fmt"

// Limits that keep every cost well inside 64 bits.
const (
	maxPlayers    = 1 << 16
	maxPoints     = 100_000_000
	maxFreeRounds = 1 << 10
)

// Field is the players who are still in an event, as they stand before one round.
type Field struct {
	Players []Player
	// Round is the round to pair, counting from 1.
	Round int
	// Rounds is the length of the event, or 0 if that is unknown.
	Rounds int
	// Seed decides between pairings that are equally good.
	Seed int64
	// TableSize is how many players [Swiss] seats at a table, or 0 for two. See [TableSizes].
	TableSize int
	// ThreeWay gives an odd field of games for two a game for three in place of a bye.
	ThreeWay bool
	// StandIn says that whoever gets a bye will play a stand-in. Only the notes change.
	StandIn bool
	// AcrossSides pairs players of different sides, even at the cost of a rematch or a second bye.
	AcrossSides bool
}

// Player is one entrant. Other players are referred to by their index in the field.
type Player struct {
	// ID is what the seed shuffles by, so the order of the field does not matter.
	ID string
	// Name appears in notes.
	Name string
	// Points is the player's game points in hundredths.
	Points int64
	// Rank is the place in the standings, 1 being first. Players may share one.
	Rank int
	// Faction is empty if unknown, and then clashes with nobody's.
	Faction string
	// Side matters only in a field that is paired across sides. A player without one may meet anybody.
	Side string
	// FreeRounds counts byes and forfeit wins so far.
	FreeRounds int
	// ThreeWays counts the games for three so far or, where the usual table is larger, those at short tables.
	ThreeWays int
	// Missed marks a player who joined late or sat a round out. That has cost them
	// rank, which must not earn them the bye, so they are the last in line for it.
	Missed bool
	// Meetings has earlier games against others in the field. Both players list each.
	Meetings []Meeting
	// Avoid has those to be kept apart from. One side's entry is enough.
	Avoid []int
	// Placed marks a player who is away, or already has a game or bye in this round. They are
	// not paired now, but the look-ahead still plans their games in later rounds.
	Placed bool
}

// Meeting is an earlier game, whether or not it was finished.
type Meeting struct {
	Round    int
	Opponent int
}

// Round is the outcome of pairing a field.
type Round struct {
	// Games has the best table first.
	Games []Game
	Byes  []Bye
	// Notes say what could not be avoided or proved.
	Notes []string
}

// Game seats two or more players. [Swiss] puts the best ranked first.
type Game struct {
	Seats  []int
	Reason string
}

// Bye is a round without a game.
type Bye struct {
	Player int
	Reason string
}

func (f *Field) validate() error {
	if len(f.Players) > maxPlayers {
		return fmt.Errorf("a field has at most %d players, not %d", maxPlayers, len(f.Players))
	}
	if f.TableSize < 0 || f.TableSize == 1 || f.TableSize > MaxTableSize {
		return fmt.Errorf("a table has 2 to %d players, not %d", MaxTableSize, f.TableSize)
	}
	for i := range f.Players {
		if err := f.Players[i].validate(len(f.Players)); err != nil {
			return fmt.Errorf("player %q: %w", f.Players[i].ID, err)
		}
	}
	return nil
}

func (p *Player) validate(fieldSize int) error {
	switch {
	case p.Points < -maxPoints || p.Points > maxPoints:
		return fmt.Errorf("%s are too many to pair by", pointsText(p.Points))
	case p.Rank < 0 || p.Rank > maxPlayers:
		return fmt.Errorf("rank must be between 0 and %d, not %d", maxPlayers, p.Rank)
	case p.FreeRounds < 0 || p.FreeRounds > maxFreeRounds:
		return fmt.Errorf("free rounds must be between 0 and %d, not %d", maxFreeRounds, p.FreeRounds)
	}
	for _, meeting := range p.Meetings {
		if meeting.Opponent < 0 || meeting.Opponent >= fieldSize {
			return fmt.Errorf("opponent %d is not in the field", meeting.Opponent)
		}
	}
	for _, other := range p.Avoid {
		if other < 0 || other >= fieldSize {
			return fmt.Errorf("avoided player %d is not in the field", other)
		}
	}
	return nil
}

func (p *Player) met(opponent int) int { return countMeetings(p.Meetings, opponent) }

func countMeetings(meetings []Meeting, opponent int) (met int) {
	for _, meeting := range meetings {
		if meeting.Opponent == opponent {
			met++
		}
	}
	return met
}
