package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Outcome words how a final match ended, such as "Ada won, 100–40" or "Ada won by forfeit".
func Outcome(match view.Match) string {
	result := ResultOf(match)
	winner := slices.IndexFunc(match.Seats, func(seat view.Seat) bool { return seat.Outcome == matches.Win })
	switch {
	case match.Void:
		return "Void"
	case match.Forfeit == "":
		return Claim(match.Seats, result)
	case winner >= 0:
		return match.Seats[winner].Name + " won by forfeit"
	case slices.ContainsFunc(result, func(seat matches.Seat) bool { return seat.Outcome == matches.Draw }):
		return "Not played, and drawn"
	}
	return "Not played, and nobody won"
}

// ResultOf returns the result of a match, which is empty unless it has one that counts.
func ResultOf(match view.Match) (result matches.Result) {
	for _, seat := range match.Seats {
		if seat.Score != nil {
			result = append(result, matches.Seat{Player: seat.Player, Outcome: seat.Outcome, Score: *seat.Score})
		}
	}
	return result
}

// Scored reports whether a result has a score to show. A forfeit has none, and nor has a game for which nobody entered one.
func Scored(result matches.Result) bool {
	return slices.ContainsFunc(result, func(seat matches.Seat) bool { return seat.Score != 0 })
}

// Claim words a result for those seats, with any scores, the winner's first.
func Claim(seats []view.Seat, result matches.Result) string {
	names := map[matches.Outcome][]string{}
	var scores []string
	for _, outcome := range []matches.Outcome{matches.Win, matches.Draw, matches.Loss} {
		for _, seat := range seats {
			if said, _ := result.Seat(seat.Player); said.Outcome == outcome {
				names[outcome], scores = append(names[outcome], seat.Name), append(scores, strconv.Itoa(said.Score))
			}
		}
	}
	words := "Nobody won"
	switch won, drew, lost := names[matches.Win], names[matches.Draw], names[matches.Loss]; {
	case len(won) > 0:
		words = won[0] + " won"
	case len(drew) > 0 && len(lost) > 0:
		words = view.InWords(drew) + " drew, " + view.InWords(lost) + " lost"
	case len(drew) > 0:
		words = "A draw"
	}
	if !Scored(result) {
		return words
	}
	return words + ", " + strings.Join(scores, "–")
}

// DesertedAdvice follows the news that a player has dropped before their game was reported.
const DesertedAdvice = "If the game was played, report it as usual. If not, whoever stayed does not lose by it: staff will settle it, or find them a new opponent."
