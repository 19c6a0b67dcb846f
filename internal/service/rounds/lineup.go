package rounds

import (
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// LineupInput says who plays whom in a match between squads.
type LineupInput struct {
	Boards []BoardInput `json:"boards" doc:"All of them, in order. One that has been reported or tracked must stay."`
}

// BoardInput is one game between members.
type BoardInput struct {
	Players []string `json:"players" doc:"The ids of one member of each squad."`
}

// Lineup returns a match between squads with its boards, to anyone who may read the league.
func (s *Service) Lineup(ctx context.Context, actor auth.Actor, matchID string) (view.Lineup, error) {
	leagueID, err := txn.LeagueOf[model.Match](ctx, s.db, "match", matchID)
	if err != nil {
		return view.Lineup{}, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Lineup, error) { return lineupOf(scope, matchID) })
}

// MatchUp lets either captain, or staff, say who plays whom. Each board becomes a match of its own, and one that stays the same keeps its id.
func (s *Service) MatchUp(ctx context.Context, actor auth.Actor, matchID string, in LineupInput) (view.Lineup, error) {
	leagueID, err := txn.LeagueOf[model.Match](ctx, s.db, "match", matchID)
	if err != nil {
		return view.Lineup{}, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Lineup, error) {
		lineup, err := lineupOf(e.Scope, matchID)
		switch {
		case err != nil:
			return lineup, err
		case !e.Role.Staff && !captains(e.Scope, lineup):
			return lineup, fault.Forbidden("Only the two captains and the store's staff can match up the players.")
		case !lineup.MayMatchUp:
			return lineup, fault.Conflict("match_final", "These squads' match has its result, so its boards stay.")
		}
		pairs, err := checkLineup(lineup, in)
		if err != nil {
			return lineup, err
		}
		if err := storeBoards(e, lineup, pairs); err != nil {
			return lineup, err
		}
		if err := matchstore.AddUp(e); err != nil {
			return lineup, err
		}
		return lineupOf(e.Scope, matchID)
	})
}

func lineupOf(s *txn.Scope, matchID string) (lineup view.Lineup, err error) {
	var rows []model.Match
	err = s.InLeague().Where("(id = ? OR parent_id = ?) AND NOT set_aside", matchID, matchID).Order("boards DESC, table_number").Find(&rows).Error
	if err != nil {
		return lineup, err
	}
	if len(rows) == 0 || rows[0].Boards == 0 {
		return lineup, fault.Conflict("not_squads", "Only a match between two squads has boards.")
	}
	shown, err := query.Matches(s.Tx, rows)
	if err != nil {
		return lineup, err
	}
	lineup = view.Lineup{Match: shown[0], Boards: shown[1:], Wanted: rows[0].Boards}
	for side, seat := range lineup.Match.Seats {
		squad, err := query.FindTeam(s, seat.Player)
		if err != nil {
			return lineup, err
		}
		lineup.Squads = append(lineup.Squads, squad)
		lineup.Wanted = min(lineup.Wanted, len(lineup.Eligible(side)))
	}
	lineup.MayMatchUp = lineup.Match.Status == matches.Open && (s.Role.Staff || captains(s, lineup))
	return lineup, nil
}

// captains reports whether the caller leads one of the squads. Only a captain has their squad among their players.
func captains(s *txn.Scope, lineup view.Lineup) bool {
	return slices.ContainsFunc(s.Role.Players, func(p model.Player) bool { return p.ID == lineup.Squads[0].ID || p.ID == lineup.Squads[1].ID })
}

// checkLineup returns each board's players in the order of their squads.
func checkLineup(lineup view.Lineup, in LineupInput) (pairs [][2]string, err error) {
	if len(in.Boards) != lineup.Wanted {
		return nil, fault.Invalid("boards", "These squads play %d boards, and this gives %d.", lineup.Wanted, len(in.Boards))
	}
	eligible := [2][]view.Player{lineup.Eligible(0), lineup.Eligible(1)}
	for i, board := range in.Boards {
		field := fmt.Sprintf("boards[%d].players", i)
		var pair [2]string
		for side, members := range eligible {
			at := slices.IndexFunc(members, func(p view.Player) bool { return slices.Contains(board.Players, p.ID) })
			if at < 0 || len(board.Players) != len(pair) {
				return nil, fault.Invalid(field, "Board %d needs one member of %s and one of %s.", i+1, lineup.Squads[0].Name, lineup.Squads[1].Name)
			}
			pair[side] = members[at].ID
			if earlier := slices.IndexFunc(pairs, func(p [2]string) bool { return p[side] == pair[side] }); earlier >= 0 {
				return nil, fault.Invalid(field, "%s is on both board %d and board %d.", members[at].Name, earlier+1, i+1)
			}
		}
		pairs = append(pairs, pair)
	}
	return pairs, nil
}

func storeBoards(e *txn.Edit, lineup view.Lineup, pairs [][2]string) (err error) {
	defer fault.Step(&err, "store the boards")
	kept, err := dropBoards(e, lineup, pairs)
	if err != nil {
		return err
	}
	parent, err := model.Find[model.Match](e.DB, "match", lineup.Match.ID)
	if err != nil {
		return err
	}
	for i, pair := range pairs {
		table := view.BoardTable(parent.TableNumber, parent.Boards, i)
		switch board, stays := kept[pair]; {
		case !stays:
			err = addBoard(e, parent, table, pair)
		case board.Table != table:
			e.Audit(audit.MatchMoved, board.ID, fmt.Sprintf("Round %d: from table %d to table %d", parent.Round, board.Table, table))
			err = e.Model(&model.Match{ID: board.ID}).Update("table_number", table).Error
		}
		if err != nil {
			return err
		}
	}
	for side, seat := range lineup.Match.Seats {
		short := max(parent.Boards-len(lineup.Eligible(side)), 0)
		if short == seat.Short {
			continue
		}
		e.Audit(audit.MatchPlayedShort, parent.ID, fmt.Sprintf("Round %d: %s is %d short", parent.Round, seat.Player, short))
		if err := e.Model(&model.Seat{}).Where("match_id = ? AND player_id = ?", parent.ID, seat.Player).Update("short", short).Error; err != nil {
			return err
		}
	}
	return schedule.WatchNow(e)
}

// dropBoards deletes the boards that are not among the pairs, unless that would lose anything, and returns the rest.
func dropBoards(e *txn.Edit, lineup view.Lineup, pairs [][2]string) (kept map[[2]string]view.Match, err error) {
	kept = map[[2]string]view.Match{}
	var gone []string
	for _, board := range lineup.Boards {
		if pair := [2]string{board.Seats[0].Player, board.Seats[1].Player}; slices.Contains(pairs, pair) {
			kept[pair] = board
		} else {
			gone = append(gone, board.ID)
			e.Audit(audit.LeagueGameCalledOff, e.League.ID, fmt.Sprintf("Round %d, table %d", board.Round, board.Table))
		}
	}
	played, err := query.Played(e.Scope, e.InLeague().Where("id IN ?", gone))
	if err != nil {
		return nil, err
	}
	if played != "" {
		return nil, fault.Conflict("match_reported", "These games have been reported or tracked, so their players stay together: %s.", played)
	}
	if err := requireListsUnseen(e, lineup, gone); err != nil {
		return nil, err
	}
	return kept, model.RemoveMatches(e.DB, gone...)
}

// requireListsUnseen keeps a captain from parting two players whose lists have been shown because both are ready.
// Someone who can still change theirs could otherwise be put against one of those.
func requireListsUnseen(e *txn.Edit, lineup view.Lineup, gone []string) error {
	if e.Role.Staff || len(gone) == 0 {
		return nil
	}
	week, err := lists.Load(e.Scope, lineup.Match.Round)
	if err != nil {
		return err
	}
	for _, board := range lineup.Boards {
		if slices.Contains(gone, board.ID) && week.Begun(board.Seats[0].Player) {
			return fault.Conflict("lists_shown", "%s and %s are both ready and have seen each other's lists, so only staff can part them.", board.Seats[0].Name, board.Seats[1].Name)
		}
	}
	return nil
}

func addBoard(e *txn.Edit, parent *model.Match, table int, pair [2]string) error {
	board := model.Match{
		ID: ids.New(), LeagueID: parent.LeagueID, Round: parent.Round, TableNumber: table, ParentID: &parent.ID,
		Status: matches.Open, ExtendedTo: parent.ExtendedTo, Reason: "Their squads meet, and they were matched up.",
	}
	if err := e.Create(&board).Error; err != nil {
		return err
	}
	e.Audit(audit.MatchMatchedUp, board.ID, fmt.Sprintf("Round %d, table %d: %s v %s", board.Round, table, pair[0], pair[1]))
	return model.Insert(e.DB, []model.Seat{
		{MatchID: board.ID, Position: 1, LeagueID: board.LeagueID, PlayerID: pair[0]},
		{MatchID: board.ID, Position: 2, LeagueID: board.LeagueID, PlayerID: pair[1]},
	})
}
