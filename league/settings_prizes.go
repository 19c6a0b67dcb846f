package league

import "slices"

// The limits of a league's weeks and prizes.
const (
	MaxArmyPoints  = 100_000
	MaxPrizePlaces = 64
	// DefaultPrizePlaces is how many places of the game table win a prize, unless the league says.
	DefaultPrizePlaces = 3
)

// Week is what one round is played with.
type Week struct {
	Round int `json:"round"`
	// ArmyPoints is the size of each army, or 0 if that is left to the players.
	ArmyPoints int    `json:"army_points,omitempty"`
	Scenario   string `json:"scenario,omitempty"`
}

// Week returns the army size and scenario of a round, which may have neither.
func (s Settings) Week(round int) Week {
	if at := slices.IndexFunc(s.Weeks, func(w Week) bool { return w.Round == round }); at >= 0 {
		return s.Weeks[at]
	}
	return Week{Round: round}
}

// PrizeRules say what prize night gives out.
type PrizeRules struct {
	// Places is how many of the game table win a prize: [DefaultPrizePlaces] if 0.
	Places int `json:"places,omitempty"`
	// OneEach passes a prize down when its winner already has one.
	OneEach bool `json:"one_each,omitempty"`
	// EntryFee is what entering costs, in words such as "£10".
	EntryFee string `json:"entry_fee,omitempty"`
}
