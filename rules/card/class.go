package card

import "slices"

// Class is what a weapon needs to know of its target: infantry "I1" to "I4",
// vehicles "V1" to "V7" or aircraft "A1" to "A3".
type Class string

// Kind is the letter of a [Class].
type Kind byte

// The kinds of unit.
const (
	Infantry Kind = 'I'
	Vehicle  Kind = 'V'
	Aircraft Kind = 'A'
)

var classes = [...]Class{"I1", "I2", "I3", "I4", "V1", "V2", "V3", "V4", "V5", "V6", "V7", "A1", "A2", "A3"}

// Classes lists every class in the order of a card's columns.
func Classes() []Class { return slices.Clone(classes[:]) }

// Valid reports whether c is one of [Classes].
func (c Class) Valid() bool { return slices.Contains(classes[:], c) }

// Kind is the class's letter, or zero if the class is not valid.
func (c Class) Kind() Kind {
	if !c.Valid() {
		return 0
	}
	return Kind(c[0])
}

// Level is the class's digit, or zero if the class is not valid.
func (c Class) Level() int {
	if !c.Valid() {
		return 0
	}
	return int(c[1] - '0')
}
