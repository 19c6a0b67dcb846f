package league

import (
	"cmp"
	"slices"
)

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
// A round of the cut that has no size of its own keeps that of the round before it.
func (s Settings) Week(round int) Week {
	week := Week{Round: round}
	if at := slices.IndexFunc(s.Weeks, func(w Week) bool { return w.Round == round }); at >= 0 {
		week = s.Weeks[at]
	}
	if week.ArmyPoints == 0 && s.Cut > 0 && round > max(s.Rounds, 1) && round <= MaxRounds {
		week.ArmyPoints = s.Week(round - 1).ArmyPoints
	}
	return week
}

// WeeksFor returns the weeks that the league has with that many rounds before its cut.
// Each added round that has no army size gets that of the round before it.
func (s Settings) WeeksFor(rounds int) []Week {
	weeks := slices.Clone(s.Weeks)
	size := s.Week(s.Rounds).ArmyPoints
	for round := s.Rounds + 1; round <= min(rounds, MaxRounds) && size > 0; round++ {
		at, listed := slices.BinarySearchFunc(weeks, round, func(w Week, round int) int { return w.Round - round })
		if !listed {
			weeks = slices.Insert(weeks, at, Week{Round: round})
		}
		size = cmp.Or(weeks[at].ArmyPoints, size)
		weeks[at].ArmyPoints = size
	}
	return weeks
}

// PrizeRules say what prize night gives out.
type PrizeRules struct {
	// Places is how many of the game table win a prize: [DefaultPrizePlaces] if nil.
	Places *int `json:"places,omitempty"`
	// OneEach passes a prize down when its winner already has one.
	OneEach bool `json:"one_each,omitempty"`
	// EntryFee is what entering costs, in words such as "£10".
	EntryFee string `json:"entry_fee,omitempty"`
}

// PlaceCount gives how many of the game table win a prize, which may be none.
func (p PrizeRules) PlaceCount() int {
	if p.Places == nil {
		return DefaultPrizePlaces
	}
	return *p.Places
}
