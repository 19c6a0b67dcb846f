// Package standings ranks a league. Standings are never stored: they are derived
// from final results, and cached under the league's revision.
package standings

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/internal/record"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

// cachedLeagues bounds the cache.
const cachedLeagues = 512

// Service runs the use cases of standings.
type Service struct {
	db    *database.DB
	cache *lru.Cache[string, view.Standings]
}

// New returns the use cases of standings.
func New(db *database.DB) *Service {
	cache, _ := lru.New[string, view.Standings](cachedLeagues) // fails only for a size below 1
	return &Service{db: db, cache: cache}
}

// Get returns a league's standings. While the league is unchanged, that costs a
// stranger one query, which both authorises them and proves the cache current.
func (s *Service) Get(ctx context.Context, actor auth.Actor, leagueID string) (view.Standings, error) {
	scope, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (*txn.Scope, error) { return txn.Enter(tx, actor, leagueID) })
	if err != nil {
		return view.Standings{}, err
	}
	if cached, ok := s.cache.Get(leagueID); ok && cached.Revision == scope.League.Revision {
		return cached, nil
	}
	fresh, err := txn.View(ctx, s.db, actor, leagueID, rank)
	if err == nil {
		s.cache.Add(leagueID, fresh)
	}
	return fresh, err
}

func rank(s *txn.Scope) (view.Standings, error) {
	file, err := record.File(s)
	if err != nil {
		return view.Standings{}, err
	}
	rows, err := file.Standings()
	if err != nil {
		return view.Standings{}, err
	}
	table := view.Standings{
		Rows: make([]view.Standing, len(rows)), Tiebreaks: file.Tiebreaks, Champions: []string{},
		Status: s.League.Status, Round: s.League.CurrentRound, Revision: s.League.Revision,
	}
	byPlayer := make(map[string]*view.Standing, len(rows))
	for i, row := range rows {
		table.Rows[i].Row, byPlayer[row.Player] = row, &table.Rows[i]
		if row.Rank == 1 && table.Status == league.Finished {
			table.Champions = append(table.Champions, row.Player)
		}
	}
	for _, player := range file.Players {
		byPlayer[player.ID].Name, byPlayer[player.ID].Faction = player.Name, player.Faction
	}
	for _, game := range file.Games {
		if game.Bye == "" && game.Seats[0].Outcome == "" {
			table.Pending++
			for _, seat := range game.Seats {
				byPlayer[seat.Player].Pending++
			}
		}
	}
	return table, nil
}
