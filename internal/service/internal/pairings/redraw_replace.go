package pairings

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// replace puts newly paired games in the place of released ones, where they differ.
func (c *current) replace(released []entry, paired league.Round) (view.Redraw, error) {
	before := make(map[string]bool, len(released))
	for _, en := range released {
		before[identity(en.Game)] = true
	}
	after := make(map[string]bool, len(paired.Games))
	var added []league.Game
	for _, game := range paired.Games {
		after[identity(game)] = true
		if !before[identity(game)] {
			added = append(added, game)
		}
	}
	gone := slices.DeleteFunc(slices.Clone(released), func(en entry) bool { return after[identity(en.Game)] })
	done := view.Redraw{Changed: len(gone)+len(added) > 0, Removed: []string{}, Added: []view.Match{}, Byes: []string{}}
	if !done.Changed {
		return done, nil
	}
	for _, en := range gone {
		if en.Bye == "" {
			done.Removed = append(done.Removed, en.matchID)
		}
	}
	for _, game := range added {
		if game.Bye != "" {
			done.Byes = append(done.Byes, game.Bye)
		}
	}
	rows, err := c.store(gone, added)
	if err != nil {
		return done, err
	}
	if done.Added, err = query.Matches(c.Tx, rows); err != nil {
		return done, err
	}
	return done, c.renote(playerSet(released), paired.Notes)
}

func (c *current) store(gone []entry, added []league.Game) ([]model.Match, error) {
	if err := c.remove(gone); err != nil {
		return nil, err
	}
	c.yieldTables(added, gone)
	return Store(c.Edit, c.number, added)
}

// identity is the same for two games that need not replace each other.
func identity(game league.Game) string {
	return fmt.Sprint(slices.Sorted(slices.Values(playersOf(game))), game.Awarded, game.Place)
}

func (c *current) remove(gone []entry) error {
	for some := range slices.Chunk(gone, model.IDsPerQuery) {
		var matchIDs, byeHolders []string
		for _, en := range some {
			matchIDs, byeHolders = append(matchIDs, en.matchID), append(byeHolders, en.Bye)
		}
		if err := model.RemoveMatches(c.DB, matchIDs...); err != nil {
			return err
		}
		if err := c.InLeague().Where("round = ? AND player_id IN ?", c.number, byeHolders).Delete(&model.Bye{}).Error; err != nil {
			return err
		}
	}
	return nil
}

// yieldTables clears the table number of each new game whose table is still
// used by a game that stays. [Store] then gives it a free one.
func (c *current) yieldTables(added []league.Game, gone []entry) {
	taken := make(map[int]bool, len(c.entries))
	for _, en := range c.entries {
		taken[en.Table] = true
	}
	for _, en := range gone {
		taken[en.Table] = false
	}
	for i := range added {
		if taken[added[i].Table] {
			added[i].Table = 0
		}
	}
}

// renote updates the round's pairing notes: it removes those that
// mention a released player, and adds the new ones.
func (c *current) renote(released map[string]bool, notes []string) error {
	round, err := model.Take[model.Round](c.InLeague().Where("number = ?", c.number), "round")
	if err != nil {
		return err
	}
	round.Notes = slices.DeleteFunc(round.Notes, func(note string) bool {
		words := strings.FieldsFunc(note, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		return slices.Contains(notes, note) || slices.ContainsFunc(words, func(word string) bool { return released[word] })
	})
	round.Notes = append(round.Notes, notes...)
	return c.Model(round).Select("notes").Updates(round).Error
}
