package pairings

import (
	"errors"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// entry is a stored game or bye of the current round.
type entry struct {
	league.Game
	matchID  string
	reported bool
	// tracked games are being played, or have been matched up, so only a change to their own players takes one apart.
	tracked bool
}

// current is the league's current round, as stored.
type current struct {
	*txn.Edit
	number  int
	file    *league.File
	players map[string]*league.Player
	entries []entry
}

func load(e *txn.Edit) (*current, error) {
	file, err := query.FileToRedraw(e.Scope)
	if err != nil {
		return nil, err
	}
	c := &current{Edit: e, number: e.League.CurrentRound, file: file, players: make(map[string]*league.Player, len(file.Players))}
	for i := range file.Players {
		// Nameless players go by their ids in the notes, which are stored.
		file.Players[i].Name = ""
		c.players[file.Players[i].ID] = &file.Players[i]
	}
	var rows []model.Match
	if err := e.InLeague().Where("round = ?", c.number).Where(model.IsPaired).Find(&rows).Error; err != nil {
		return nil, err
	}
	matchedUp, err := query.MatchedUp(e.Scope)
	if err != nil {
		return nil, err
	}
	byTable := make(map[int]model.Match, len(rows))
	for _, row := range rows {
		byTable[row.TableNumber] = row
	}
	var tracked []string
	open := e.InLeague().Model(&model.Match{}).Where("round = ? AND status = ?", c.number, matches.Open)
	if err := open.Where(model.IsBegun).Pluck("id", &tracked).Error; err != nil {
		return nil, fmt.Errorf("find the games that have begun: %w", err)
	}
	for _, game := range file.Games {
		if game.Round == c.number {
			row := byTable[game.Table]
			begun, hasBoards := matchedUp[row.ID]
			c.entries = append(c.entries, entry{
				Game: game, matchID: row.ID, reported: game.Bye == "" && row.Status != matches.Open || begun, tracked: hasBoards || slices.Contains(tracked, row.ID),
			})
		}
	}
	return c, LeaveOutAbsentees(e.Scope, file)
}

func (c *current) where(keep func(entry) bool) []entry {
	return slices.DeleteFunc(slices.Clone(c.entries), func(en entry) bool { return !keep(en) })
}

// of returns a player's game or bye.
func (c *current) of(playerID string) (entry, bool) {
	for _, en := range c.entries {
		if has(en.Game, playerID) {
			return en, true
		}
	}
	return entry{}, false
}

// free reports whether an entry's players can still be moved.
func (c *current) free(en entry) bool {
	return !en.reported && !en.tracked && !en.Awarded && !slices.ContainsFunc(playersOf(en.Game), c.away)
}

// leftOver reports whether a free entry is only there because the field did not
// fill its tables: the bye, the stand-in's game, or a table of another size.
func (c *current) leftOver(en entry) bool {
	ids := playersOf(en.Game)
	return c.free(en) && (len(ids) != c.League.Settings.Seats() || slices.ContainsFunc(ids, func(id string) bool { return c.players[id].StandIn }))
}

func (c *current) away(playerID string) bool {
	return c.players[playerID].Dropped || slices.Contains(c.players[playerID].Absent, c.number)
}

// pairWithout pairs the players who are left without a game once the released games
// are removed and the added ones are in place. It stores nothing.
func (c *current) pairWithout(released []entry, added ...league.Game) (league.Round, error) {
	freed := playerSet(released)
	file := *c.file
	file.Games = slices.DeleteFunc(slices.Clone(file.Games), func(g league.Game) bool {
		return g.Round == c.number && freed[playersOf(g)[0]]
	})
	file.Games = append(file.Games, added...)
	round, err := file.PairRound(c.number)
	switch {
	case errors.Is(err, league.ErrBracketUnfinished):
		return round, fault.Conflict(BracketUnfinished, "The bracket waits until every earlier game is final.")
	case errors.Is(err, league.ErrNoSuchRound):
		return round, fault.Conflict("field_unfit", "This format has no round %d for the players who would be left.", c.number)
	}
	return round, err
}

func playersOf(game league.Game) []string {
	if game.Bye != "" {
		return []string{game.Bye}
	}
	ids := make([]string, len(game.Seats))
	for i, seat := range game.Seats {
		ids[i] = seat.Player
	}
	return ids
}

func has(game league.Game, playerID string) bool { return slices.Contains(playersOf(game), playerID) }

func playerSet(entries []entry) map[string]bool {
	set := make(map[string]bool, 2*len(entries))
	for _, en := range entries {
		for _, id := range playersOf(en.Game) {
			set[id] = true
		}
	}
	return set
}
