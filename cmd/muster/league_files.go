package main

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/muster/muster/league"
)

// maxLeagueBytes has room for the most players and rounds that a league can have.
const maxLeagueBytes = 512 << 20

// playerNames gives what to call each id. A name that is shared gets the id after it.
func playerNames(players []league.Player) map[string]string {
	players = slices.Clone(players)
	for _, team := range players {
		for _, member := range team.Members {
			players = append(players, league.Player{ID: member.ID, Name: member.Name})
		}
	}
	bearers := make(map[string]int, len(players))
	for _, player := range players {
		bearers[cmp.Or(player.Name, player.ID)]++
	}
	names := make(map[string]string, len(players))
	for _, player := range players {
		name := cmp.Or(player.Name, player.ID)
		if bearers[name] > 1 {
			name += " (" + player.ID + ")"
		}
		names[player.ID] = printable(name)
	}
	return names
}

// printable keeps a file's text from breaking a line or steering the terminal.
// Accents are composed, since columns are lined up by counting characters.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, norm.NFC.String(text))
}
