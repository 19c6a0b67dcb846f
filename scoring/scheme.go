package scoring

import (
	"encoding/json"
	"fmt"
)

// Outcome is how a game ended for one seat.
type Outcome string

// The outcomes of a game.
const (
	Win  Outcome = "win"
	Draw Outcome = "draw"
	Loss Outcome = "loss"
)

// Valid reports whether o is [Win], [Draw] or [Loss].
func (o Outcome) Valid() bool { return o == Win || o == Draw || o == Loss }

func (o Outcome) beats(other Outcome) bool { return o != other && (o == Win || other == Loss) }

// Scheme says what each outcome, and a bye, earns.
type Scheme struct {
	Win  Points `json:"win"`
	Draw Points `json:"draw"`
	Loss Points `json:"loss"`
	Bye  Points `json:"bye"`
}

// DefaultScheme gives 3 points for a win or a bye, 1 for a draw and 0 for a loss.
func DefaultScheme() Scheme { return Scheme{Win: 3 * Point, Draw: Point, Bye: 3 * Point} }

// For gives the points that an outcome earns.
func (s Scheme) For(outcome Outcome) Points {
	switch outcome {
	case Win:
		return s.Win
	case Draw:
		return s.Draw
	default:
		return s.Loss
	}
}

// Validate names the first award that is beyond [MaxPoints].
func (s Scheme) Validate() error {
	names := [...]string{"win", "draw", "loss", "bye"}
	for i, points := range [...]Points{s.Win, s.Draw, s.Loss, s.Bye} {
		if err := points.Validate(); err != nil {
			return fmt.Errorf("%s %w", names[i], err)
		}
	}
	return nil
}

// UnmarshalJSON gives each key that is left out its value in [DefaultScheme].
func (s *Scheme) UnmarshalJSON(data []byte) error {
	type plain Scheme
	*s = DefaultScheme()
	return json.Unmarshal(data, (*plain)(s))
}
