package standings

import (
	"cmp"
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// CrossTable returns every player's games, in the order of the standings. Callers
// share the rows, and must not change them.
func (s *Service) CrossTable(ctx context.Context, actor auth.Actor, leagueID string) ([]view.CrossRow, error) {
	return s.crossTables.Get(ctx, actor, leagueID, whole{}, crossTable)
}

// CrossTablePage is part of CrossTable.
func (s *Service) CrossTablePage(ctx context.Context, actor auth.Actor, leagueID string, page view.PageRequest) (view.Page[view.CrossRow], error) {
	rows, err := s.CrossTable(ctx, actor, leagueID)
	if err != nil {
		return view.Page[view.CrossRow]{}, err
	}
	return query.PageSlice(rows, page)
}

func crossTable(s *txn.Scope) ([]view.CrossRow, error) {
	file, err := query.File(s)
	if err != nil {
		return nil, err
	}
	ranked, err := file.Standings()
	if err != nil {
		return nil, err
	}
	// A league file has no ids for its games, but begins with the matches in this order.
	var matchIDs []string
	if err := s.InLeague().Model(&model.Match{}).Where(model.IsPaired).Order("seq").Pluck("id", &matchIDs).Error; err != nil {
		return nil, err
	}
	rows, places, names := make([]view.CrossRow, len(ranked)), make(map[string]int, len(ranked)), namesIn(file)
	for i, row := range ranked {
		rows[i] = view.CrossRow{Place: i + 1, Rank: row.Rank, Player: row.Player, Name: names[row.Player], Points: row.Points, Games: []view.CrossGame{}}
		places[row.Player] = i + 1
	}
	add := func(player string, game view.CrossGame) {
		if place := places[player]; place > 0 {
			rows[place-1].Games = append(rows[place-1].Games, game)
		}
	}
	for i, game := range file.Games {
		add(game.Bye, view.CrossGame{Round: game.Round, Opponents: []view.CrossOpponent{}})
		for _, seat := range game.Seats {
			own := view.CrossGame{Round: game.Round, Match: matchIDs[i], Outcome: seat.Outcome, Score: seat.Score, Forfeit: game.Forfeit, Void: game.Void}
			for _, other := range game.Seats {
				if id := other.Player; id != seat.Player {
					own.Opponents = append(own.Opponents, view.CrossOpponent{Player: id, Name: names[id], Place: places[id], Score: other.Score})
				}
			}
			add(seat.Player, own)
		}
	}
	for _, row := range rows {
		slices.SortStableFunc(row.Games, func(a, b view.CrossGame) int { return cmp.Compare(a.Round, b.Round) })
	}
	return rows, nil
}
