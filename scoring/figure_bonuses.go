package scoring

import (
	"fmt"
	"slices"
)

// award is a bonus, with the words that explain it.
type award struct {
	Bonus
	note string
}

// awards gives the system's bonuses, and the store's for painting, which is one more of the kind.
func (e *Event) awards() []award {
	var all []award
	for _, bonus := range e.System.Bonuses {
		all = append(all, award{bonus, e.System.Explain(bonus)})
	}
	if e.Extras.Painted != 0 {
		all = append(all, award{Bonus{Figure: PaintedKey, When: AtLeast, Value: 1, Points: e.Extras.Painted, Hobby: true}, "For a painted army"})
	}
	return all
}

// Explain says what a bonus is for, as in "Touchdowns: 3 or more".
func (s System) Explain(b Bonus) string {
	figure, _ := s.Figure(b.Figure)
	switch {
	case figure.Tick && (b.When == AtLeast || b.When == Each):
		return figure.Label
	case b.When == AtLeast:
		return fmt.Sprintf("%s: %d or more", figure.Label, b.Value)
	case b.When == Each && b.Value == 1:
		return figure.Label + ": each"
	case b.When == Each:
		return fmt.Sprintf("%s: each %d", figure.Label, b.Value)
	case b.When == AgainstAtMost:
		figure.Label += " against"
	}
	if b.Value == 0 {
		return figure.Label + ": none"
	}
	return fmt.Sprintf("%s: %d or fewer", figure.Label, b.Value)
}

// figure gives one of the seat's figures, or false if its result was taken without it.
func (s *Seat) figure(key string) (int, bool) {
	value, has := s.Values[key]
	if key == PaintedKey && s.Painted && value == 0 {
		return 1, true
	}
	return value, has
}

// earned gives what the bonus is worth to one seat of a game.
func (b Bonus) earned(seats []Seat, at int) Points {
	value, has := seats[at].figure(b.Figure)
	reached := false
	switch b.When {
	case Each:
		return b.Points * Points(value/b.Value)
	case AtLeast:
		reached = value >= b.Value
	case AtMost:
		reached = value <= b.Value
	case AgainstAtMost:
		reached = !slices.ContainsFunc(seats, func(other Seat) bool { return other.Player != seats[at].Player && other.Values[b.Figure] > b.Value })
	}
	if !has || !reached {
		return 0
	}
	return b.Points
}

func (b Bonus) track() Track {
	if b.Hobby {
		return HobbyTrack
	}
	return GameTrack
}
