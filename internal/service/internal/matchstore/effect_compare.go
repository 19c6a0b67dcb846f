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
	for _, game := range after.Games {
		if game.Bye != "" || !s.League.Settings.InBracket(game.Round) || slices.ContainsFunc(before.Games, func(old league.Game) bool {
			return old.Round == game.Round && slices.EqualFunc(old.Seats, game.Seats, func(a, b league.Seat) bool { return a.Player == b.Player })
		}) {
			continue
		}
		row, err := model.Take[model.Match](s.InLeague().Where("round = ? AND table_number = ?", game.Round, game.Table).Where(model.IsPaired), "match")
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
