// Package ids makes the random identifiers of stored things.
package ids

import (
	"crypto/rand"
	"strings"
)

// length gives 80 random bits, in base 32.
const length = 16

// New returns an identifier that reveals nothing and cannot be guessed.
func New() string {
	return strings.ToLower(rand.Text()[:length])
}

// Valid reports whether New could have made id. Checking first keeps bytes that
// only one of the databases accepts out of queries.
func Valid(id string) bool {
	return len(id) == length && !strings.ContainsFunc(id, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '2' || r > '7')
	})
}
