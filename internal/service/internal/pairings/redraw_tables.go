package pairings

import (
	"cmp"
	"slices"

	"github.com/muster/muster/matches/pairing"
)

// atLargeTables reports whether the round is paired by points at tables of three or more. It
// may then have many short tables, so a change picks the few that it needs, and leaves the rest.
func (c *current) atLargeTables() bool {
	return c.League.Settings.Seats() > 2 && c.League.Settings.Stage(c.number).PairedByResults
}

// seatable reports whether so many players fill tables that are full or one short.
func (c *current) seatable(players int) bool {
	seats := c.League.Settings.Seats()
	return !slices.ContainsFunc(pairing.TableSizes(players, seats), func(size int) bool { return size < seats-1 || size > seats })
}

// roomFor gives the entries to take apart so that a latecomer can be seated.
func (c *current) roomFor(playerID string) []entry {
	spare := c.where(c.leftOver)
	if !c.atLargeTables() {
		return spare
	}
	c.sortByFit(spare, playerID)
	return spare[:min(len(spare), 1)]
}

// roomAfter gives the entries to take apart when a player leaves one, that one included. At a large table the others
// stay together if they are enough. If not, they are seated with as few other tables as it takes, short ones first.
func (c *current) roomAfter(own entry, playerID string) []entry {
	orphans := len(own.Seats) - 1
	if orphans < 1 || !c.atLargeTables() {
		return c.where(func(en entry) bool { return has(en.Game, playerID) || orphans > 0 && c.leftOver(en) })
	}
	others := c.where(func(en entry) bool { return c.free(en) && !has(en.Game, playerID) })
	c.sortByFit(others, slices.DeleteFunc(playersOf(own.Game), func(id string) bool { return id == playerID })...)
	released := []entry{own}
	for ; len(others) > 0 && !c.seatable(orphans); others = others[1:] {
		released, orphans = append(released, others[0]), orphans+len(playersOf(others[0].Game))
	}
	return released
}

// sortByFit puts the smallest tables first, and of those the ones that have met some players least.
func (c *current) sortByFit(entries []entry, players ...string) {
	met := map[string]int{}
	for _, game := range c.file.Games {
		if game.Round < c.number && !game.Void && slices.ContainsFunc(players, func(id string) bool { return has(game, id) }) {
			for _, seat := range game.Seats {
				met[seat.Player]++
			}
		}
	}
	meetings := func(en entry) (count int) {
		for _, seat := range en.Seats {
			count += met[seat.Player]
		}
		return count
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(len(a.Seats)-len(b.Seats), meetings(a)-meetings(b), b.Table-a.Table)
	})
}
