package matches

import (
	"fmt"
	"slices"
)

// MaxScore is the highest score, and the most army points lost, wherever a game is entered.
// It is far above any real game, and fits the 32 bits in which PostgreSQL stores it.
const MaxScore = 1_000_000_000

// Outcome is how a game ended for one player.
type Outcome string

// The outcomes of a game.
const (
	Win  Outcome = "win"
	Draw Outcome = "draw"
	Loss Outcome = "loss"
)

// Seat is one player's part of a result.
type Seat struct {
	Player  string         `json:"player"`
	Outcome Outcome        `json:"outcome"`
	Score   int            `json:"score" required:"false"`
	Values  map[string]int `json:"values,omitempty" doc:"The result's named figures, by the keys of the league's scoring."`
	// Lost is the army points that the player lost, where that was noted.
	Lost *int `json:"lost,omitempty"`
}

// Result is how a game ended for everyone in it.
type Result []Seat

// ResultError says why no game can have a result.
type ResultError struct {
	// Path is the place of the fault, such as "seats[1].score".
	Path    string
	Message string
}

func (e *ResultError) Error() string { return e.Path + ": " + e.Message }

// Agrees reports whether both results give everyone the same outcome, score and figures. A figure that is left out is 0.
func (r Result) Agrees(other Result) bool {
	return len(r) == len(other) && !slices.ContainsFunc(r, func(seat Seat) bool {
		theirs, ok := other.Seat(seat.Player)
		return !ok || theirs.Outcome != seat.Outcome || theirs.Score != seat.Score || seat.differs(theirs) || theirs.differs(seat)
	})
}

// differs reports whether one of the seat's figures is not as another seat has it.
func (s Seat) differs(other Seat) bool {
	for key, value := range s.Values {
		if other.Values[key] != value {
			return true
		}
	}
	return false
}

// HasFigures reports whether any seat has a named figure.
func (r Result) HasFigures() bool {
	return slices.ContainsFunc(r, func(seat Seat) bool { return len(seat.Values) > 0 })
}

// WonOnLowerScore reports whether the winner scored less than someone else. That
// can be right, but is also what a slip of the thumb gives, so a person should look at it.
func (r Result) WonOnLowerScore() bool {
	winner := slices.IndexFunc(r, func(seat Seat) bool { return seat.Outcome == Win })
	return winner >= 0 && slices.ContainsFunc(r, func(seat Seat) bool { return seat.Score > r[winner].Score })
}

// Seat returns a player's part of the result.
func (r Result) Seat(player string) (Seat, bool) {
	for _, seat := range r {
		if seat.Player == player {
			return seat, true
		}
	}
	return Seat{}, false
}

// CheckReport returns a [*ResultError] if a report cannot give the match this result.
func (m *Match) CheckReport(result Result) error { return result.check(m, false) }

// CheckRuling is [Match.CheckReport] for a ruling, in which everybody may lose, or one player draw while the rest lose.
func (m *Match) CheckRuling(result Result) error { return result.check(m, true) }

func (r Result) check(m *Match, ruling bool) error {
	players := m.playerIDs()
	outcomes := map[Outcome]int{}
	for i, seat := range r {
		if field, problem := seat.problem(players, r[:i]); problem != "" {
			return &ResultError{Path: fmt.Sprintf("seats[%d].%s", i, field), Message: problem}
		}
		outcomes[seat.Outcome]++
	}
	var problem string
	switch {
	case len(r) != len(players):
		problem = fmt.Sprintf("Give a result for each of the match's %d players; this has %d.", len(players), len(r))
	case outcomes[Win] > 1:
		problem = "A game cannot have two winners. If it ended level, report a draw."
	case outcomes[Win] == 1 && outcomes[Draw] > 0:
		problem = "When one player wins, the others lose; nobody draws."
	case outcomes[Draw] == 1 && !ruling:
		problem = "A draw needs at least two players to share it."
	case outcomes[Loss] == len(r) && !ruling:
		problem = "Everybody cannot lose. Name the winner, or report a draw."
	default:
		return nil
	}
	return &ResultError{Path: "seats", Message: problem}
}

func (s Seat) problem(players []string, earlier Result) (field, problem string) {
	_, repeated := earlier.Seat(s.Player)
	switch {
	case !slices.Contains(players, s.Player):
		return "player", "This player is not in the match."
	case repeated:
		return "player", "This player is listed twice."
	case s.Outcome != Win && s.Outcome != Draw && s.Outcome != Loss:
		return "outcome", "The outcome must be win, draw or loss."
	case s.Score < 0:
		return "score", "A score cannot be negative."
	case s.Score > MaxScore:
		return "score", fmt.Sprintf("A score is at most %d.", MaxScore)
	case s.Lost != nil && (*s.Lost < 0 || *s.Lost > MaxScore):
		return "lost", fmt.Sprintf("Army points lost run from 0 to %d, and cannot be negative.", MaxScore)
	}
	return "", ""
}
