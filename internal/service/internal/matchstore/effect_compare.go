package matchstore

import (
	"slices"

	"github.com/muster/muster/internal/service/internal/bracket"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// inBracket returns the games of a bracket whose players have changed, and those that need a ruling.
func inBracket(s *txn.Scope, before, after *league.File) (reseated, inQuestion []view.Match, err error) {
	tree, err := bracket.Of(s, after)
	if err != nil {
		return nil, nil, err
	}
	var changed, asked []model.Match
	// A correction adds and removes no game, so both files list the same ones in the same order.
	for i, game := range after.Games {
		if slices.EqualFunc(game.Seats, before.Games[i].Seats, func(a, b league.Seat) bool { return a.Player == b.Player }) {
			continue
		}
		row, err := model.Take[model.Match](s.InLeague().Where("round = ? AND table_number = ?", game.Round, game.Table), "match")
		if err != nil {
			return nil, nil, err
		}
		changed = append(changed, *row)
	}
	for _, row := range tree.InQuestion() {
		asked = append(asked, *row)
	}
	shown, err := query.Matches(s.Tx, slices.Concat(changed, asked))
	if err != nil {
		return nil, nil, err
	}
	return shown[:len(changed):len(changed)], shown[len(changed):], nil
}
