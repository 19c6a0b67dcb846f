package reports

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/mention"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Match returns a match with all its reports, to anyone who may read its league.
func (s *Service) Match(ctx context.Context, actor auth.Actor, matchID string) (view.MatchDetail, error) {
	leagueID, err := txn.LeagueOf[model.Match](ctx, s.db, "match", matchID)
	if err != nil {
		return view.MatchDetail{}, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.MatchDetail, error) {
		g, err := matchstore.Load(scope, matchID)
		if err != nil {
			return view.MatchDetail{}, err
		}
		return detail(scope, g)
	})
}

// List returns the matches of a league's rounds, oldest first: all, or those with one of the given statuses.
func (s *Service) List(ctx context.Context, actor auth.Actor, leagueID string, statuses []matches.Status, page view.PageRequest) (view.Page[view.Match], error) {
	return s.ListAmong(ctx, actor, leagueID, MatchFilter{Statuses: statuses}, page)
}

// MatchFilter chooses among a league's matches.
type MatchFilter struct {
	Statuses []matches.Status
	// Friendly chooses the friendlies, in place of the rounds' own games.
	Friendly bool
}

// ListAmong returns the matches that a filter chooses, oldest first.
func (s *Service) ListAmong(ctx context.Context, actor auth.Actor, leagueID string, filter MatchFilter, page view.PageRequest) (view.Page[view.Match], error) {
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (list view.Page[view.Match], err error) {
		selection, statuses := scope.InLeague(), filter.Statuses
		if filter.Friendly {
			selection = model.Friendlies(selection)
		}
		for _, status := range statuses {
			if !slices.Contains([]matches.Status{matches.Open, matches.Reported, matches.Held, matches.Disputed, matches.Final}, status) {
				return list, fault.Invalid("status", "%.40q is not a status. Choose from open, reported, held, disputed and final.", status)
			}
		}
		if len(statuses) > 0 {
			selection = selection.Where("status IN ?", statuses)
		}
		rows, err := query.PageRows[model.Match](selection, query.OldestFirst("matches"), page)
		if err != nil {
			return list, err
		}
		list.NextCursor = rows.NextCursor
		list.Items, err = query.Matches(scope.Tx, rows.Items)
		return list, err
	})
}

// detail shows a match. No report that is wanted is abridged.
func detail(s *txn.Scope, g *matchstore.Game, wanted ...string) (view.MatchDetail, error) {
	shown, err := query.Matches(s.Tx, []model.Match{*g.Row})
	if err != nil {
		return view.MatchDetail{}, err
	}
	reports, abridged, err := readReports(s, g, wanted)
	if err != nil {
		return view.MatchDetail{}, err
	}
	if err := withholdStories(s, reports); err != nil {
		return view.MatchDetail{}, err
	}
	match := view.MatchDetail{Match: shown[0], Reports: make([]view.Report, len(reports)), Viewer: viewer(s, g)}
	veil, err := mention.VeilOf(s)
	if err != nil {
		return view.MatchDetail{}, err
	}
	for i := range reports {
		match.Withheld = veil.HideReport(&reports[i]) || match.Withheld
	}
	settlements, err := g.Settlements(s)
	if err != nil {
		return view.MatchDetail{}, err
	}
	_, undoable := g.Undoable(settlements)
	match.Viewer.MayUndo = undoable && s.Role.Staff
	for i := range reports {
		if match.Reports[i], err = showReport(&reports[i], g.State, match.Seats); err != nil {
			return view.MatchDetail{}, err
		}
		match.Reports[i].Abridged = abridged[reports[i].ID]
		if d, undone := matchstore.Undone(settlements, &reports[i]); undone {
			match.Reports[i].Undone = &view.Undoing{At: *d.UndoneAt, Reason: d.UndoReason, Restored: d.Prior.Status}
		}
	}
	if !s.Role.Staff && g.SeatOf(s) == "" {
		withholdReasons(match.Reports)
	}
	return match, nil
}

// withholdReasons removes what players and staff wrote to each other about a match.
func withholdReasons(reports []view.Report) {
	for i := range reports {
		reports[i].Reason = matchstore.PublicReason(reports[i].Forfeit, len(reports[i].Seats))
		if undone := reports[i].Undone; undone != nil {
			undone.Reason = ""
		}
	}
}

func showReport(r *model.Report, state *matches.Match, seats []view.Seat) (report view.Report, err error) {
	naming := query.Naming(seats)
	report = view.Report{
		ID: r.ID, Kind: r.Kind, Author: model.ID(r.PlayerID), AuthorName: "Staff", At: r.CreatedAt,
		Seats: r.Result, Story: r.Story, Reason: r.Reason, Final: r.ID == state.FinalReport, Forfeit: r.Forfeit, Void: r.Voids(),
		Verification: query.NamedFindings(r.Verification, naming), UnitsLost: r.UnitsLost,
	}
	stands := slices.ContainsFunc(state.Standing(), func(standing matches.Report) bool { return standing.ID == r.ID })
	if final, ok := state.Report(state.FinalReport); ok {
		stands = stands && final.Result.Agrees(r.Result)
	}
	report.Superseded = !stands
	if report.Author != "" {
		report.AuthorName = naming.Replace(report.Author)
	}
	if report.AuthorName == report.Author {
		report.AuthorName = "a player since replaced"
	}
	if r.Log == "" {
		return report, nil
	}
	if err := json.Unmarshal([]byte(r.Log), &report.Log); err != nil {
		return report, err
	}
	report.OwnCards = ownCards(r.FromLists, seats)
	if stands {
		report.Luck = luck(report.Log)
	}
	return report, nil
}

func viewer(s *txn.Scope, g *matchstore.Game) view.MatchViewer {
	v := view.MatchViewer{Viewer: view.Viewer{Staff: s.Role.Staff, Player: g.SeatOf(s)}, MayConfirm: []string{}}
	v.Member, v.Team = s.Role.Viewer().Member, s.Role.Viewer().Team
	caller, err := party(s, g)
	if err != nil || g.State.Status == matches.Final || g.Row.Boards > 0 {
		return v
	}
	v.MayReport = true
	for _, report := range g.State.Confirmable(caller) {
		v.MayConfirm = append(v.MayConfirm, report.ID)
	}
	if caller != matches.Staff {
		v.MayDispute = slices.ContainsFunc(g.State.Standing(), func(r matches.Report) bool { return r.Author != caller })
		v.MayAccept = g.State.Status == matches.Held && !s.League.Settings.StaffSettleHeld &&
			slices.ContainsFunc(g.State.Players, func(p matches.Player) bool { return p.ID == caller && !p.Accepted })
	}
	return v
}
