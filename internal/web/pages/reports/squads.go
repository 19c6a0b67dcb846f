package reports

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// showSquads is the page of a match between squads, which has boards in place of reports.
func showSquads(v *request.Request, g game) error {
	lineup, err := v.App.Rounds.Lineup(v.Context(), v.Actor, g.ID)
	if err != nil {
		return err
	}
	if v.Form.All(boardField(0, 0)) == nil {
		fillLineup(v.Form, lineup)
	}
	page := ui.Page{Title: ui.Versus(g.Match), Lead: g.Place(), Back: ui.Link{Label: g.league.Name, URL: paths.League(g.League)}}
	return v.Render(page, squadsPage(v.Form, g, lineup))
}

func boardField(board, seat int) string { return fmt.Sprintf("board_%d_%d", board, seat) }

// fillLineup starts from the boards that there are, and fills the rest in the order of the squads' lists.
func fillLineup(f *form.Form, lineup view.Lineup) {
	for seat := range lineup.Squads {
		order := lineup.Eligible(seat)
		boardOf := func(p view.Player) int {
			if at := slices.IndexFunc(lineup.Boards, func(board view.Match) bool { return board.Seats[seat].Player == p.ID }); at >= 0 {
				return at
			}
			return len(lineup.Boards)
		}
		slices.SortStableFunc(order, func(a, b view.Player) int { return boardOf(a) - boardOf(b) })
		for board, member := range order[:lineup.Wanted] {
			f.Set(boardField(board, seat), member.ID)
		}
	}
}

func memberOptions(members []view.Player) (options []form.Option) {
	for _, member := range members {
		options = append(options, form.Option{Value: member.ID, Label: member.Name})
	}
	return options
}

func matchUp(v *request.Request) error {
	var in rounds.LineupInput
	for board := 0; v.Form.Filled(boardField(board, 0)); board++ {
		v.Form.Alias(fmt.Sprintf("boards[%d].players", board), boardField(board, 0))
		in.Boards = append(in.Boards, rounds.BoardInput{Players: []string{v.Form.Get(boardField(board, 0)), v.Form.Get(boardField(board, 1))}})
	}
	if _, err := request.Apply(v, v.App.Rounds.MatchUp, v.ID(), in); err != nil {
		return err
	}
	return v.Done(paths.Match(v.ID()), "The players are matched up, and each finds their game under My games.")
}

// unmatched returns those of a round's open matches between squads that have no board yet.
func unmatched(round view.Round) []view.Match {
	return slices.DeleteFunc(slices.Clone(round.Matches), func(m view.Match) bool {
		return m.Boards == 0 || m.Status != matches.Open || slices.ContainsFunc(round.Matches, func(board view.Match) bool { return board.PartOf == m.ID })
	})
}
