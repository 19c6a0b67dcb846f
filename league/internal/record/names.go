package record

import (
	"strings"

	"github.com/muster/muster/league/view"
)

// Naming returns what puts the present names of these players in place of their
// ids. Stored sentences, such as findings and pairing notes, hold only ids, so
// that they follow a rename and outlive nobody's erasure. Ids are long and
// random, so nothing else in a sentence is taken for one.
func Naming(seats []view.Seat) *strings.Replacer {
	pairs := make([]string, 0, 2*len(seats))
	for _, seat := range seats {
		pairs = append(pairs, seat.Player, seat.Name)
	}
	return strings.NewReplacer(pairs...)
}
