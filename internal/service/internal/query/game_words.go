package query

import (
	"strconv"
	"strings"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// GameInWords says who played and who won, such as "A beat B, 3–1". It names players by id: see [Naming].
func GameInWords(game league.Game) string {
	if game.Bye != "" {
		return game.Bye + " has a bye"
	}
	players := map[scoring.Outcome][]string{}
	var scores []string
	scored := false
	for _, outcome := range []scoring.Outcome{scoring.Win, scoring.Draw, scoring.Loss, ""} {
		for _, seat := range game.Seats {
			if seat.Outcome == outcome {
				players[outcome] = append(players[outcome], seat.Player)
				scores = append(scores, strconv.Itoa(seat.Score))
				scored = scored || seat.Score != 0
			}
		}
	}
	words := outcomeInWords(players)
	switch {
	case game.Forfeit:
		return words + ", unplayed"
	case scored:
		return words + ", " + strings.Join(scores, "–")
	}
	return words
}

func outcomeInWords(players map[scoring.Outcome][]string) string {
	won, drew, lost := strings.Join(players[scoring.Win], " and "), strings.Join(players[scoring.Draw], " and "), strings.Join(players[scoring.Loss], " and ")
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
