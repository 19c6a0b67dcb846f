package league

import "slices"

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

// cycles is how often everyone meets in a round robin, and 0 in other formats.
func (f Format) cycles() int { return slices.Index([]Format{RoundRobin, DoubleRoundRobin}, f) + 1 }

func (f Format) sizedByField() bool { return f == Elimination || f.cycles() > 0 }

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
