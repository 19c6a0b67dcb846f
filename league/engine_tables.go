package league

import (
	"fmt"
	"slices"

	"github.com/muster/muster/matches/pairing"
)

// freeTables gives the lowest table numbers that no game of the round has yet.
func (e *engine) freeTables(round, count int) []int {
	taken := map[int]bool{}
	for _, table := range e.reserved {
		taken[table] = true
	}
	for _, i := range e.gamesOf(round) {
		taken[e.Games[i].Table] = true
	}
	tables := make([]int, 0, count)
	for table := 1; len(tables) < count; table++ {
		if !taken[table] {
			tables = append(tables, table)
		}
	}
	return tables
}

// keepTables moves a round's new games so that players have the tables that they keep, and notes any who cannot.
func (e *engine) keepTables(round *Round) {
	if !slices.ContainsFunc(e.Players, func(p Player) bool { return p.Table > 0 }) {
		return
	}
	var tables []int
	for _, i := range e.gamesOf(round.Number) {
		tables = append(tables, e.Games[i].Table)
	}
	settled, kept := len(tables), make([][]int, len(tables), len(tables)+len(round.Games))
	for _, game := range round.Games {
		var own []int
		for _, keeper := range e.keepers(game) {
			own = append(own, e.teams.Row(keeper.Table))
		}
		tables, kept = append(tables, game.Table), append(kept, own)
	}
	for i, table := range pairing.KeepTables(tables, kept, settled)[settled:] {
		game := &round.Games[i]
		if table != game.Table && e.inBracket(round.Number) {
			game.MovedFrom = game.Table
		}
		game.Table = table
		for _, keeper := range e.keepers(*game) {
			if e.teams.Row(keeper.Table) != table {
				round.Notes = append(round.Notes, fmt.Sprintf("%s keeps table %d, but plays at table %d: another player who keeps a table came first.",
					keeper.label(), keeper.Table, (table-1)*max(e.teams.Boards(), 1)+1))
			}
		}
	}
}

// keepers gives the players of a game who keep a table, the lowest table first.
func (e *engine) keepers(game Game) (keepers []*Player) {
	for _, seat := range game.Seats {
		if player := &e.Players[e.index[seat.Player]]; player.Table > 0 {
			keepers = append(keepers, player)
		}
	}
	slices.SortFunc(keepers, func(a, b *Player) int { return a.Table - b.Table })
	return keepers
}

// sittings gives, for each new game, the tables that its players had in earlier rounds.
func (e *engine) sittings(round int, newGames []pairing.Game) [][]pairing.Sitting {
	gameOf := slices.Repeat([]int{nobody}, len(e.Players))
	for game := range newGames {
		for _, player := range newGames[game].Seats {
			gameOf[player] = game
		}
	}
	sat := group(len(newGames), func(g *grouped[pairing.Sitting]) {
		for i, seated := range e.seated {
			earlier := &e.Games[i]
			for _, player := range seated {
				if game := gameOf[player]; game != nobody && earlier.Round < round && earlier.Table > 0 {
					g.add(game, pairing.Sitting{Round: earlier.Round, Table: earlier.Table})
				}
			}
		}
	})
	history := make([][]pairing.Sitting, len(newGames))
	for game := range history {
		history[game] = sat.of(game)
	}
	return history
}
