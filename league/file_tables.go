package league

import (
	"slices"

	"github.com/muster/muster/matches/pairing"
)

// freeTables gives the lowest table numbers that no game of the round has yet.
func (c *checkedFile) freeTables(round, count int) []int {
	taken := map[int]bool{}
	for _, i := range c.gamesOf(round) {
		taken[c.Games[i].Table] = true
	}
	tables := make([]int, 0, count)
	for table := 1; len(tables) < count; table++ {
		if !taken[table] {
			tables = append(tables, table)
		}
	}
	return tables
}

// sittings gives, for each new game, the tables that its players had in earlier rounds.
func (c *checkedFile) sittings(round int, newGames [][]int) [][]pairing.Sitting {
	gameOf := slices.Repeat([]int{nobody}, len(c.Players))
	history, usual := make([][]pairing.Sitting, len(newGames)), 2*(round-1)
	room := make([]pairing.Sitting, len(newGames)*usual)
	for game, players := range newGames {
		history[game] = room[game*usual : game*usual : (game+1)*usual]
		for _, player := range players {
			gameOf[player] = game
		}
	}
	for i := range c.Games {
		earlier := &c.Games[i]
		for _, player := range c.seated[i] {
			if game := gameOf[player]; game != nobody && earlier.Round < round && earlier.Table > 0 {
				history[game] = append(history[game], pairing.Sitting{Round: earlier.Round, Table: earlier.Table})
			}
		}
	}
	return history
}
