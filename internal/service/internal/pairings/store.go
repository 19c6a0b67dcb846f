package pairings

import (
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/tables"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// Store adds unplayed games and byes to a round, and returns the new matches. A
// game with no table gets the lowest that is free, or else the one that its player keeps.
// The caller audits the change.
func Store(e *txn.Edit, round int, games []league.Game) (_ []model.Match, err error) {
	defer fault.Step(&err, "store the pairings")
	games, err = withTables(e.Scope, round, games)
	if err != nil {
		return nil, err
	}
	var (
		rows  []model.Match
		seats []model.Seat
		byes  []model.Bye
	)
	for _, game := range games {
		if game.Bye != "" {
			byes = append(byes, model.Bye{LeagueID: e.League.ID, Round: round, PlayerID: game.Bye, Reason: game.Reason, Awarded: game.Awarded, BracketPlace: game.Place})
			continue
		}
		match := model.Match{ID: ids.New(), LeagueID: e.League.ID, Round: round, TableNumber: game.Table, MovedFrom: game.MovedFrom, BracketPlace: game.Place, Reason: game.Reason, Status: matches.Open, Boards: e.League.Settings.Teams.Boards()}
		rows = append(rows, match)
		for i, seat := range game.Seats {
			seats = append(seats, model.Seat{MatchID: match.ID, Position: i + 1, LeagueID: e.League.ID, PlayerID: seat.Player})
		}
	}
	if err := model.Insert(e.DB, rows); err != nil {
		return nil, err
	}
	if err := model.Insert(e.DB, seats); err != nil {
		return nil, err
	}
	if err := model.Insert(e.DB, byes); err != nil {
		return nil, err
	}
	return rows, tables.Keep(e, round, rows)
}

// withTables returns a copy of games in which each has a table.
func withTables(s *txn.Scope, round int, games []league.Game) ([]league.Game, error) {
	taken := make([]int, len(games))
	for i, game := range games {
		taken[i] = game.Table
	}
	free, err := tables.Free(s, round, taken...)
	if err != nil {
		return nil, err
	}
	placed := make([]league.Game, len(games))
	for i, game := range games {
		if game.Table == 0 && game.Bye == "" {
			game.Table = free()
		}
		placed[i] = game
	}
	return placed, nil
}
