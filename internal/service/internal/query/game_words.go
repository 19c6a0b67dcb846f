package query

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// GameInWords says who played and who won, such as "A beat B, 3–1". It names players by id: see [Naming].
func GameInWords(game league.Game) string {
	if game.Bye != "" {
		return game.Bye + " has a bye"
	}
	players := map[scoring.Outcome][]string{}
	var scores []string
	var seats []league.Seat
	scored := false
	for _, outcome := range []scoring.Outcome{scoring.Win, scoring.Draw, scoring.Loss, ""} {
		for _, seat := range game.Seats {
			if seat.Outcome == outcome {
				players[outcome] = append(players[outcome], seat.Player)
				scores = append(scores, strconv.Itoa(seat.Score))
				seats = append(seats, seat)
				scored = scored || seat.Score != 0
			}
		}
	}
	words := outcomeInWords(players)
	switch {
	case game.Void:
		return words + ", void"
	case game.Forfeit:
		return words + ", unplayed"
	case scored:
		words += ", " + strings.Join(scores, "–")
	}
	return words + valuesInWords(seats)
}

// valuesInWords gives a result's named figures, such as ", touchdowns 2–1".
func valuesInWords(seats []league.Seat) (words string) {
	named := scoring.Values{}
	for _, seat := range seats {
		maps.Copy(named, seat.Values)
	}
	for _, key := range slices.Sorted(maps.Keys(named)) {
		figures := make([]string, len(seats))
		for i, seat := range seats {
			figures[i] = strconv.Itoa(seat.Values[key])
		}
		words += ", " + strings.ReplaceAll(key, "_", " ") + " " + strings.Join(figures, "–")
	}
	return words
}

func outcomeInWords(players map[scoring.Outcome][]string) string {
	won, drew, lost := view.InWords(players[scoring.Win]), view.InWords(players[scoring.Draw]), view.InWords(players[scoring.Loss])
	switch {
	case len(players[""]) > 0:
		return strings.Join(players[""], " v ")
	case won != "" && drew == "" && lost != "":
		return won + " beat " + lost
	}
	var parts []string
	for _, part := range [][2]string{{won, " won"}, {drew, " drew"}, {lost, " lost"}} {
		if part[0] != "" {
			parts = append(parts, part[0]+part[1])
		}
	}
	return strings.Join(parts, ", ")
}
