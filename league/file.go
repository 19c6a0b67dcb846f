package league

import (
	"cmp"

	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// The newest version of the league file that this package reads, and the limits of one league.
const (
	FileVersion = 2
	MaxPlayers  = 16_384
	MaxRounds   = 52
	MaxSeats    = 8
	MaxScore    = matches.MaxScore
)

// File is a league as plain data: its rules, its players and their games.
// Ranking and pairing both start from it, and neither changes it.
type File struct {
	Version int    `json:"version,omitempty"`
	Name    string `json:"name"`
	// Visibility is who may read the league once it is imported. It is [Private] if empty.
	Visibility Visibility `json:"visibility,omitempty"`
	// Format is [Swiss] if empty.
	Format Format `json:"format,omitempty"`
	// Rounds is the planned length before any cut, or 0 if that is left open.
	// A round robin and a bracket take their length from the field instead.
	Rounds int `json:"rounds"`
	// Resized has a round robin last for Rounds, whatever its field needs. With more, its schedule starts again.
	Resized bool `json:"resized,omitempty"`
	// Cut is how many players go on to a bracket after the regular rounds, or 0 for none.
	Cut int `json:"cut,omitempty"`
	// CutFormat is how the cut is played: [Elimination] if empty, or [DoubleElimination].
	CutFormat Format `json:"cut_format,omitempty"`
	// ThirdPlace has the losers of a single elimination's semi-finals meet, in the round of the final.
	ThirdPlace bool `json:"third_place,omitempty"`
	// Groups is how many groups the regular rounds are played in. 0 and 1 both mean one field.
	Groups int `json:"groups,omitempty"`
	// TableSize is how many players share a game, or 0 for two.
	TableSize int `json:"table_size,omitempty"`
	// OddField is [OddBye] if empty.
	OddField OddField `json:"odd_field,omitempty"`
	// AcrossSides pairs players of different sides, before anything but the number of games and byes.
	// Like Sides it is nil where the file does not say, which leaves it to the System.
	AcrossSides *bool `json:"across_sides,omitempty"`
	// Sides names the sides that players choose from. A player may still have any other.
	Sides []string `json:"sides,omitzero"`
	// LateCredit is earned once for each round before a player joined.
	LateCredit scoring.Points `json:"late_credit,omitempty"`
	// OmitEarlyLeavers has a round robin leave out the games of [File.EarlyLeavers].
	OmitEarlyLeavers bool `json:"omit_early_leavers,omitempty"`
	// Teams, if set, makes each of the Players a team with Members.
	Teams TeamRules `json:"teams,omitzero"`
	// Seed decides whatever nothing else does.
	Seed int64 `json:"seed"`
	// System names the preset from which [ParseFile] fills in what the file leaves out of Scoring, Points and Tiebreaks.
	System  System         `json:"system,omitempty"`
	Scoring scoring.System `json:"scoring,omitzero"`
	Points  scoring.Scheme `json:"points"`
	// Tiebreaks apply in order. Nil means [scoring.DefaultTiebreaks]; an empty list means none.
	Tiebreaks []scoring.Tiebreak `json:"tiebreaks,omitzero"`
	// MovBase belongs to [scoring.MOV]. Nil means [scoring.DefaultMovBase].
	MovBase *int     `json:"mov_base,omitempty"`
	Players []Player `json:"players"`
	Games   []Game   `json:"games"`

	// Extras are the rules for points beyond results.
	Extras scoring.Extras `json:"extras,omitzero"`
	Weeks  []Week         `json:"weeks,omitempty"`
	// Friendlies are games that no round asked for. Pairing never counts them as meetings.
	Friendlies  []Game       `json:"friendlies,omitempty"`
	Adjustments []Adjustment `json:"adjustments,omitempty"`
	Decisions   []Decision   `json:"decisions,omitempty"`
	Prizes      PrizeRules   `json:"prizes,omitzero"`
	Awards      []Award      `json:"awards,omitempty"`
}

// Player is one entrant.
type Player struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Faction string `json:"faction,omitempty"`
	// Side is any text, whose case does not matter. A player without one may meet anybody.
	Side string `json:"side,omitempty"`
	// Lot, if set, replaces ID when the seed shuffles the players. An import gives
	// players new ids, and sets this so that tied players keep their order.
	Lot string `json:"lot,omitempty"`
	// Seeding orders the draw of groups, and a bracket that no rounds precede. 1 is the best, and 0 comes after all others.
	Seeding int `json:"seeding,omitempty"`
	// Group is the one that the player was put in, from 1, or 0 to leave that to the draw.
	Group int `json:"group,omitempty"`
	// Dropped players are ranked but no longer paired.
	Dropped bool `json:"dropped,omitempty"`
	// Away marks a Dropped player who has not left, and is only kept out of one pairing. No file has it.
	Away bool `json:"-"`
	// Disqualified players are no longer paired, rank below everyone else, and win no prize.
	Disqualified bool `json:"disqualified,omitempty"`
	// NoShow entered and never came, and is neither paired nor ranked.
	NoShow bool `json:"no_show,omitempty"`
	// Table is the one that the player keeps in every round, or 0 for none.
	Table int `json:"table,omitempty"`
	// StandIn plays only to even the field, and is not ranked.
	StandIn bool `json:"stand_in,omitempty"`
	// Joined is a late joiner's first round; 0 means the first.
	Joined int `json:"joined,omitempty"`
	// Absent lists the rounds that the player sits out. They earn nothing.
	Absent []int `json:"absent,omitempty"`
	// Avoid lists the ids of players to be kept apart from. One side's entry is enough.
	Avoid []string `json:"avoid,omitempty"`
	// Members are the people of a team.
	Members []Member `json:"members,omitempty"`
}

// Game is either two or more seats or a bye.
type Game struct {
	Round int `json:"round"`
	// Table counts from 1; 0 means none.
	Table int `json:"table,omitempty"`
	// MovedFrom is the table that a game of a bracket had before one that a player keeps
	// displaced it. A bracket's tables run down the tree, so this records the game's place.
	MovedFrom int    `json:"moved_from,omitempty"`
	Seats     []Seat `json:"seats,omitempty"`
	// Place says which of its round's games this is in a bracket, from 1, where its players' seeds
	// would not. Without it a corrected result could move a game from the winners to the losers.
	Place int `json:"bracket_place,omitempty"`
	// Early marks a round robin's game that was begun before its round was paired.
	Early bool `json:"early,omitempty"`
	// Bye is the id of the player who has it.
	Bye string `json:"bye,omitempty"`
	// Awarded marks a bye that staff gave, not the pairing.
	Awarded bool `json:"awarded,omitempty"`
	// Forfeit marks a result that was awarded without play. When byes are
	// shared out, its winner counts as having had a free round.
	Forfeit bool `json:"forfeit,omitempty"`
	// Void marks a game that was struck out. Whatever its seats say, it earns nothing and is
	// no meeting, and nobody wins it in a bracket. Its players keep their place in the round.
	Void bool `json:"void,omitempty"`
	// Boards are the games between the members of two squads. They give the seats their outcomes, and need no round.
	Boards []Game `json:"boards,omitempty"`
	// Reason says why the game was paired or the bye given.
	Reason string `json:"reason,omitempty"`
}

// Seat is one player's part in a game.
type Seat struct {
	Player string `json:"player"`
	// Faction is what the game was played with, or nil if that is the player's faction.
	Faction *string `json:"faction,omitempty"`
	// Side is the one that the game was played for, or nil if that is the player's side.
	Side *string `json:"side,omitempty"`
	// Outcome is empty until the game has been played. It and Score may be left out where Values give them.
	Outcome scoring.Outcome `json:"outcome,omitempty"`
	Score   int             `json:"score,omitempty"`
	Values  scoring.Values  `json:"values,omitempty"`
	// Points, if set, replaces what the outcome would earn.
	Points *scoring.Points `json:"points,omitempty"`
	// Short is how many boards a squad had nobody for. Its opponent wins those that it could have filled.
	Short int `json:"short,omitempty"`
	// Painted marks a painted army, and Conceded a loser who gave up early.
	Painted  bool `json:"painted,omitempty"`
	Conceded bool `json:"conceded,omitempty"`
}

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

// Pending reports whether the game still waits for its result.
func (g *Game) Pending() bool { return g.Bye == "" && !g.Void && !g.hasOutcome() }

// finished reports whether the game has a result that counts.
func (g *Game) finished() bool { return !g.Void && g.hasOutcome() }

func (g *Game) hasOutcome() bool { return len(g.Seats) > 0 && g.Seats[0].Outcome != "" }

// gone reports whether the player is no longer paired.
func (p *Player) gone() bool { return p.Dropped || p.Disqualified || p.NoShow }

// lot gives the text by which the seed shuffles the player.
func (p *Player) lot() string { return cmp.Or(p.Lot, p.ID) }

func (p *Player) label() string {
	if p.Name == "" {
		return p.ID
	}
	return p.Name
}
