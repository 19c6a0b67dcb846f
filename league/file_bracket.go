package league

import (
	"errors"

	"github.com/muster/muster/matches/pairing"
)

// ErrBracketUnfinished is wrapped by the error for pairing a bracket's round
// while a game that decides who plays in it has no result.
var ErrBracketUnfinished = errors.New("a bracket waits for every earlier result")

// Bracket is a knock-out, as far as it has been played.
type Bracket struct {
	// Started is false until the bracket's first round is paired. Until then Rounds shows who would qualify now.
	Started bool           `json:"started"`
	Rounds  []BracketRound `json:"rounds"`
	// Winner is the id of whoever won the final, unless they are disqualified.
	Winner string `json:"winner,omitempty"`
}

// BracketRound is one column of the tree.
type BracketRound struct {
	// Number is the league's round.
	Number int `json:"number"`
	// Name is that of its first game: "Final", "Semi-finals", "Quarter-finals", "Round of 16" and so on.
	Name string `json:"name"`
	// Games go from the top of the tree down, the winners' first. Each says which earlier games fill it.
	Games []BracketGame `json:"games"`
}

// BracketGame is one place in the tree, whether or not it has been paired.
type BracketGame struct {
	// Name, Part and From are as in [pairing.Place].
	Name string         `json:"name"`
	Part pairing.Part   `json:"part"`
	From []pairing.Feed `json:"from,omitempty"`
	// IfNeeded marks a second grand final while the first has no result. One that is not needed is left out.
	IfNeeded bool `json:"if_needed,omitempty"`
	// Crossed means that a correction has reversed the result since its winner or loser was paired again.
	Crossed bool          `json:"-"`
	Slots   []BracketSlot `json:"slots"`
	// Game is the index in [File.Games] of the game or bye that stands here, or -1.
	Game int `json:"-"`
	// Bye is true if a player goes through without a game.
	Bye bool `json:"bye"`
	// Winner is the id of whoever goes on. After a draw that is the better seed; if both lost or the game is void, nobody,
	// except among the winners of a double elimination, where it too is the better seed.
	Winner string `json:"winner,omitempty"`
	// Ready is true once it is known who belongs here.
	Ready bool `json:"-"`
	// Decided is true once nothing more is awaited here.
	Decided bool `json:"decided"`
}

// BracketSlot is one side of a [BracketGame].
type BracketSlot struct {
	// Player is the id of whoever belongs here by the results as they now stand.
	// It is empty while that is unknown, or if nobody does.
	Player string `json:"player,omitempty"`
	// Seed is that player's, from 1.
	Seed int `json:"seed,omitempty"`
	// Seated is the id of whoever was paired here, or empty if nobody was.
	Seated string `json:"seated,omitempty"`
}

// Misplaced reports whether a corrected result has left the wrong player in the slot.
func (s BracketSlot) Misplaced() bool { return s.Seated != "" && s.Seated != s.Player }

// Bracket gives the league's bracket, or nil if it has none or too few players for one.
func (f *File) Bracket() (*Bracket, error) {
	e, err := newEngine(f)
	if err != nil || !e.hasBracket() {
		return nil, err
	}
	return e.bracket()
}

// Contender is a player in line for a place in the cut.
type Contender struct {
	Player string
	// Available is false for a stand-in, and for anyone who has left or is away when the bracket begins.
	Available bool
}

// CutOrder gives every player in the order in which the regular rounds now seed them.
func (f *File) CutOrder() ([]Contender, error) {
	e, err := newEngine(f)
	if err != nil {
		return nil, err
	}
	ranked, err := e.seedOrder()
	order := make([]Contender, len(ranked))
	for place, i := range ranked {
		player := &e.Players[i]
		order[place] = Contender{Player: player.ID, Available: !player.StandIn && player.attends(e.regular+1)}
	}
	return order, err
}
