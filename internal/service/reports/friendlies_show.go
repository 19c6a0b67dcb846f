package reports

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// hasResult is true of a row of matches that has been given a result. A void one need not have been.
const hasResult = "matches.status <> 'open' AND EXISTS (SELECT 1 FROM reports WHERE reports.match_id = matches.id AND reports.result <> '[]'" +
	" AND NOT EXISTS (SELECT 1 FROM settlements WHERE settlements.match_id = matches.id AND report_id = reports.id AND undone_at IS NOT NULL AND reports.player_id IS NULL))"

// Friendlies returns a league's friendlies that have been given a result, newest first, to anyone who may read it.
func (s *Service) Friendlies(ctx context.Context, actor auth.Actor, leagueID string, page view.PageRequest) (view.Page[view.Friendly], error) {
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (list view.Page[view.Friendly], err error) {
		rows, err := query.PageRows[model.Match](model.Friendlies(scope.InLeague()).Where(hasResult), query.NewestFirst("matches"), page)
		if err != nil {
			return list, err
		}
		list.NextCursor = rows.NextCursor
		list.Items, err = gists(scope, rows.Items)
		return list, err
	})
}

func friendlyGist(s *txn.Scope, id string) (view.Friendly, error) {
	row, err := model.Find[model.Match](s.InLeague(), "friendly", id)
	if err != nil {
		return view.Friendly{}, err
	}
	shown, err := gists(s, []model.Match{*row})
	if err != nil {
		return view.Friendly{}, err
	}
	return shown[0], nil
}

func gists(s *txn.Scope, rows []model.Match) (_ []view.Friendly, err error) {
	defer fault.Step(&err, "load the friendlies")
	shown, err := query.Matches(s.Tx, rows)
	if err != nil {
		return nil, err
	}
	games, err := matchstore.LoadAll(s, rows)
	if err != nil {
		return nil, err
	}
	all := make([]view.Friendly, len(games))
	for i, g := range games {
		all[i] = gist(s, g, shown[i])
	}
	return all, nil
}

func gist(s *txn.Scope, g *matchstore.Game, match view.Match) view.Friendly {
	// Confirming here names no report, so it is offered only while there has been just one.
	shown := view.Friendly{
		ID: match.ID, Round: match.Round, Status: match.Status, Void: match.Void, Counts: match.Counts,
		Confirmed:  match.Status == matches.Final && !match.Void,
		MayConfirm: len(g.Reports) == 1 && len(viewer(s, g).MayConfirm) == 1, MayRemove: mayRemove(s, g),
	}
	var result matches.Result
	for _, report := range g.Reports {
		if !report.Voids() && (!shown.Confirmed || report.ID == g.Row.FinalReportID) {
			result = report.Result
		}
	}
	for _, seat := range match.Seats {
		said, _ := result.Seat(seat.Player)
		shown.Seats = append(shown.Seats, view.FriendlySeat{
			NamedPlayer: view.NamedPlayer{Player: seat.Player, Name: seat.Name}, Outcome: said.Outcome, Score: said.Score, Values: said.Values, Painted: seat.Painted,
		})
	}
	return shown
}
