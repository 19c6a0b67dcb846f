package ui

import (
	"slices"
	"strings"
)

// Scoreline joins a game's scores, as in "3–1". It is empty if nobody scored, as in a game that goes by places.
func Scoreline(scores []string) string {
	if !slices.ContainsFunc(scores, func(score string) bool { return score != "0" }) {
		return ""
	}
	return strings.Join(scores, "–")
}
