// Package tables numbers a round's tables, and seats each player who keeps a table at it.
package tables

import (
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/matches/pairing"
)

// keepers returns the players who keep a table and have not left, the lowest table first. A squad's is given as its row.
func keepers(s *txn.Scope) (players []model.Player, err error) {
	err = s.InLeague().Select("id", "kept_table").Where("kept_table > 0 AND NOT dropped").Order("kept_table").Find(&players).Error
	for i := range players {
		players[i].KeptTable = s.League.Settings.Teams.Row(players[i].KeptTable)
	}
	return players, err
}

// Free returns a function that gives out, lowest first, the tables of a round that no game has and
// no player keeps. It also passes over those given in taken.
func Free(s *txn.Scope, round int, taken ...int) (next func() int, err error) {
	defer fault.Step(&err, "find the free tables")
	var stored []int
	if err := s.InLeague().Model(&model.Match{}).Where("round = ?", round).Where(model.IsPaired).Pluck("table_number", &stored).Error; err != nil {
		return nil, err
	}
	players, err := keepers(s)
	used := map[int]bool{}
	for _, table := range slices.Concat(stored, taken) {
		used[table] = true
	}
	for _, player := range players {
		used[player.KeptTable] = true
	}
	table := 0
	return func() int {
		table++
		for used[table] {
			table++
		}
		return table
	}, err
}

// Keep moves the unreported games of a round to the tables that their players keep. A game that is in the way
// trades tables with them. The rows of fresh, which are games just stored, are brought up to date; the players
// of any other game that moves are told.
func Keep(e *txn.Edit, round int, fresh []model.Match) (err error) {
	defer fault.Step(&err, "seat players at the tables that they keep")
	players, err := keepers(e.Scope)
	if err != nil || len(players) == 0 {
		return err
	}
	var games []model.Match
	if err := e.InLeague().Where("round = ?", round).Where(model.IsPaired).Order("seq").Find(&games).Error; err != nil {
		return err
	}
	kept, err := keptIn(e.Scope, round, games, players)
	if err != nil {
		return err
	}
	before := make([]int, len(games))
	for i := range games {
		before[i] = games[i].TableNumber
	}
	for i, table := range pairing.KeepTables(before, kept, 0) {
		if table == before[i] {
			continue
		}
		game := &games[i]
		if at := slices.IndexFunc(fresh, func(m model.Match) bool { return m.ID == game.ID }); at >= 0 {
			game = &fresh[at]
		} else {
			from, to := view.Match{Table: before[i], Boards: game.Boards}, view.Match{Table: table, Boards: game.Boards}
			e.Audit(audit.MatchMoved, game.ID, fmt.Sprintf("Round %d: from %s to %s", round, from.Where(), to.Where()))
		}
		if err := move(e, game, table); err != nil {
			return err
		}
	}
	return nil
}

// keptIn lists, for each game that is still to be played, the tables that its players keep.
func keptIn(s *txn.Scope, round int, games []model.Match, players []model.Player) ([][]int, error) {
	var seats []model.Seat
	open := s.InLeague().Model(&model.Match{}).Select("id").Where("round = ? AND status = ?", round, matches.Open)
	if err := s.Select("match_id", "player_id").Where("match_id IN (?)", open).Find(&seats).Error; err != nil {
		return nil, err
	}
	kept := make([][]int, len(games))
	for _, player := range players {
		for _, seat := range seats {
			if seat.PlayerID == player.ID {
				at := slices.IndexFunc(games, func(m model.Match) bool { return m.ID == seat.MatchID })
				kept[at] = append(kept[at], player.KeptTable)
			}
		}
	}
	return kept, nil
}

func move(e *txn.Edit, game *model.Match, table int) error {
	if game.MovedFrom == 0 && e.League.Settings.InBracket(game.Round) {
		game.MovedFrom = game.TableNumber
	}
	if game.Boards > 0 {
		shifted := gorm.Expr("table_number + ?", (table-game.TableNumber)*game.Boards)
		if err := e.Model(&model.Match{}).Where("parent_id = ? AND NOT set_aside", game.ID).Update("table_number", shifted).Error; err != nil {
			return err
		}
	}
	game.TableNumber = table
	return e.Model(game).Select("table_number", "moved_from").Updates(game).Error
}
