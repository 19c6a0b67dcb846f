package league

import "errors"

// ErrBracketUnfinished is wrapped by the error for pairing a bracket's round
// while a game that decides who plays in it has no result.
var ErrBracketUnfinished = errors.New("a bracket waits for every earlier result")

// Bracket is a single-elimination tree, as far as it has been played.
type Bracket struct {
	// Started is false until its first round is paired. Until then it shows who would be in it.
	Started bool           `json:"started"`
	Rounds  []BracketRound `json:"rounds"`
	// Winner is the id of whoever won the final.
	Winner string `json:"winner,omitempty"`
}

// BracketRound is one column of the tree.
type BracketRound struct {
	// Number is the league's round.
	Number int `json:"number"`
	// Name is "Final", "Semi-finals", "Quarter-finals", "Round of 16" and so on.
	Name string `json:"name"`
	// Games go from the top of the tree down. The winners of games 2i and 2i+1 meet in game i of the next round.
	Games []BracketGame `json:"games"`
}

// BracketGame is one place in the tree, whether or not it has been paired.
type BracketGame struct {
	Slots [2]BracketSlot `json:"slots"`
	// Game is the index in [File.Games] of the game or bye that stands here, or -1.
	Game int `json:"-"`
	// Bye is true if a player goes through without a game.
	Bye bool `json:"bye"`
	// Winner is the id of whoever goes on. After a draw that is the better seed; if both lost, nobody.
	Winner string `json:"winner,omitempty"`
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
	checked, err := f.check()
	if err != nil || !checked.hasBracket() {
		return nil, err
	}
	t, err := checked.tree()
	if err != nil || len(t.rounds) == 0 {
		return nil, err
	}
	bracket := &Bracket{Started: (t.withGames | t.withByes).has(t.round(0)), Winner: t.id(t.rounds[len(t.rounds)-1][0].winner)}
	for level, nodes := range t.rounds {
		round := BracketRound{Number: t.round(level), Name: stageName(len(nodes))}
		for i := range nodes {
			round.Games = append(round.Games, t.describe(&nodes[i], round.Number))
		}
		bracket.Rounds = append(bracket.Rounds, round)
	}
	return bracket, nil
}

func (t *tree) describe(n *node, round int) BracketGame {
	game := BracketGame{Game: n.game, Winner: t.id(n.winner), Decided: n.decided}
	if n.game == nobody {
		game.Bye = n.ready && len(t.due(n, round)) == 1
	} else {
		game.Bye = t.Games[n.game].Bye != ""
	}
	for side, player := range n.belongs {
		game.Slots[side] = BracketSlot{Player: t.id(player), Seated: t.id(n.seated[side])}
		if player != nobody {
			game.Slots[side].Seed = t.seed[player]
		}
	}
	return game
}

func (c *checkedFile) id(player int) string {
	if player == nobody {
		return ""
	}
	return c.Players[player].ID
}
