package league

import (
	"math/bits"
	"slices"
)

// Format is how a league decides who plays whom.
type Format string

// The formats.
const (
	// Swiss pairs players on similar points who have not met.
	Swiss Format = "swiss"
	// RoundRobin has everyone meet everyone once, by the Berger tables.
	RoundRobin Format = "round_robin"
	// DoubleRoundRobin goes through the tables twice, with seats swapped.
	DoubleRoundRobin Format = "double_round_robin"
	// Open lets players choose their opponents, and play several games in a round.
	Open Format = "open"
	// Elimination is a bracket from the first round.
	Elimination Format = "elimination"
)

// Formats lists every format.
func Formats() []Format { return []Format{Swiss, RoundRobin, DoubleRoundRobin, Open, Elimination} }

// Valid reports whether f is one of [Formats].
func (f Format) Valid() bool { return slices.Contains(Formats(), f) }

// OddField is what becomes of the player left over in an odd field. A bracket always gives byes.
type OddField string

// The ways to deal with an odd field.
const (
	// OddBye gives the player a round off, with the bye's points.
	OddBye OddField = "bye"
	// OddStandIn gives them a game against a [Player.StandIn], or the bye if none is there.
	OddStandIn OddField = "stand_in"
	// OddThreeWay makes one game a game for three.
	OddThreeWay OddField = "three_way"
)

// OddFields lists every way to deal with an odd field.
func OddFields() []OddField { return []OddField{OddBye, OddStandIn, OddThreeWay} }

// Valid reports whether o is one of [OddFields].
func (o OddField) Valid() bool { return slices.Contains(OddFields(), o) }

// RegularRounds is the number of rounds before any bracket: Rounds, or what the
// field needs in a round robin, or 0 in [Elimination].
func (f *File) RegularRounds() int {
	if f.Format == Elimination {
		return 0
	}
	return f.Rounds
}

// TotalRounds is the league's length, bracket included, or 0 if that is left open.
func (f *File) TotalRounds() int {
	if f.Format == Elimination {
		return bracketRounds(len(f.Players))
	}
	return f.Rounds + bracketRounds(min(f.Cut, len(f.Players)))
}

func bracketRounds(players int) int { return bits.Len(uint(max(players, 1) - 1)) }
