package league

import "github.com/muster/muster/scoring"

// The version of the league file that this package reads, and the limits of one league.
const (
	FileVersion = 1
	MaxPlayers  = 16_384
	MaxRounds   = 52
	MaxSeats    = 8
	MaxScore    = 1_000_000_000
)

// File is a league as plain data: its rules, its players and their games.
// Ranking and pairing both start from it, and neither changes it.
type File struct {
	Version int    `json:"version,omitempty"`
	Name    string `json:"name"`
	// Rounds is the planned length, or 0 if that is left open.
	Rounds int `json:"rounds"`
	// Seed decides whatever nothing else does.
	Seed   int64          `json:"seed"`
	Points scoring.Scheme `json:"points"`
	// Tiebreaks apply in order. Nil means [scoring.DefaultTiebreaks]; an empty list means none.
	Tiebreaks []scoring.Tiebreak `json:"tiebreaks,omitzero"`
	// MovBase belongs to [scoring.MOV]. Nil means [scoring.DefaultMovBase].
	MovBase *int     `json:"mov_base,omitempty"`
	Players []Player `json:"players"`
	Games   []Game   `json:"games"`
}

// Player is one entrant.
type Player struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Faction string `json:"faction,omitempty"`
	// Dropped players are ranked but no longer paired.
	Dropped bool `json:"dropped,omitempty"`
	// Avoid lists the ids of players to be kept apart from. One side's entry is enough.
	Avoid []string `json:"avoid,omitempty"`
}

// Game is either two or more seats or a bye.
type Game struct {
	Round int    `json:"round"`
	Seats []Seat `json:"seats,omitempty"`
	// Bye is the id of the player who has it.
	Bye string `json:"bye,omitempty"`
	// Forfeit marks a result that was awarded without play. When byes are
	// shared out, its winner counts as having had a free round.
	Forfeit bool `json:"forfeit,omitempty"`
	// Reason says why the game was paired or the bye given.
	Reason string `json:"reason,omitempty"`
}

// Seat is one player's side of a game.
type Seat struct {
	Player string `json:"player"`
	// Outcome is empty until the game has been played.
	Outcome scoring.Outcome `json:"outcome,omitempty"`
	Score   int             `json:"score,omitempty"`
	// Points, if set, replaces what the outcome would earn.
	Points *scoring.Points `json:"points,omitempty"`
}

func (g *Game) finished() bool { return len(g.Seats) > 0 && g.Seats[0].Outcome != "" }

func (p *Player) label() string {
	if p.Name == "" {
		return p.ID
	}
	return p.Name
}
