package pairing

import "slices"

// Sitting is a table at which a player sat.
type Sitting struct {
	Round, Table int
}

const (
	// tableReach is how many other games a game may trade tables with in one pass.
	tableReach = 32
	// lastRoundWeight makes the same table twice running worse than any older repeats.
	lastRoundWeight = 1 << 10
)

// RotateTables assigns a table to each game, and needs as many tables as games. For each game, history lists where
// its players sat in earlier rounds. Games take the tables in order, and then two games swap whenever that leaves
// fewer players at the table that they had last round or, failing that, at any that they have had.
func RotateTables(history [][]Sitting, tables []int, round int) []int {
	given := append([]int(nil), tables...)
	staleness := func(game, table int) (total int) {
		for _, sitting := range history[game] {
			switch {
			case sitting.Table != table:
			case sitting.Round == round-1:
				total += lastRoundWeight
			default:
				total++
			}
		}
		return total
	}
	// Every trade lowers the total, so this ends.
	for traded := true; traded; {
		traded = false
		for a := range given {
			own := staleness(a, given[a])
			for step := 1; own > 0 && step < min(len(given), tableReach); step++ {
				b := (a + step) % len(given)
				if next := staleness(a, given[b]); next+staleness(b, given[a]) < own+staleness(b, given[b]) {
					given[a], given[b], own, traded = given[b], given[a], next, true
				}
			}
		}
	}
	return given
}

// KeepTables returns the tables of a round's games, changed so that players sit at those that they keep. For each
// game, kept lists the tables that its players keep, in order of precedence. A game takes the first that it can
// have, and trades with the game that was there. It cannot have the table of one that also keeps it, or of one of
// the first settled games, which never move.
func KeepTables(tables []int, kept [][]int, settled int) []int {
	given := slices.Clone(tables)
	stays := func(game int) bool { return game < settled || slices.Contains(kept[game], given[game]) }
	for game := range given {
		for _, table := range kept[game] {
			if game < settled || given[game] == table {
				break
			}
			switch holder := slices.Index(given, table); {
			case holder < 0:
				given[game] = table
			case !stays(holder):
				given[holder], given[game] = given[game], table
			}
			if given[game] == table {
				break
			}
		}
	}
	return given
}
