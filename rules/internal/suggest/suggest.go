// Package suggest finds the name that a person probably meant to type.
package suggest

import (
	"fmt"
	"strings"
)

const (
	maxListed = 12  // more choices than this are not worth reading
	maxLength = 100 // a longer word is not a slip of the finger
)

// Hint ends a message about the unknown word: it offers the nearest choice, or
// else all of them if they are few.
func Hint(word string, choices []string) string {
	if nearest := Nearest(word, choices); nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	if len(choices) == 0 || len(choices) > maxListed {
		return ""
	}
	return "; the choices are " + strings.Join(choices, ", ")
}

// Nearest is the choice that is fewest edits from word, or "" if none is close.
func Nearest(word string, choices []string) string {
	typed := []rune(strings.ToLower(word))
	if len(typed) > maxLength {
		return ""
	}
	nearest, fewest := "", len(typed)/3+2
	for _, choice := range choices {
		if n := edits(typed, []rune(strings.ToLower(choice))); n < fewest && n < len(typed) {
			nearest, fewest = choice, n
		}
	}
	return nearest
}

// edits is the Levenshtein distance.
func edits(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
