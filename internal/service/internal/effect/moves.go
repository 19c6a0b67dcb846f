package effect

import (
	"cmp"
	"math"
	"slices"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Moves compares each of the league's tables, the game table first.
func Moves(before, after *league.File) ([]view.Move, error) {
	names := make(map[string]string, len(after.Players))
	for _, player := range slices.Concat(before.Players, after.Players) {
		names[player.ID] = player.Name
	}
	all := []view.Move{}
	for _, track := range after.Tracks() {
		old, err := rowsOf(before, track)
		if err != nil {
			return nil, err
		}
		rows, err := rowsOf(after, track)
		if err != nil {
			return nil, err
		}
		var moved []view.Move
		for id, name := range names {
			// Before the first game everyone is level, so a newcomer's place is no move.
			if was, is := old[id], rows[id]; was.Rank != is.Rank && len(before.Games)+len(after.Games) > 0 || was.Points != is.Points {
				moved = append(moved, view.Move{
					Table: track, Player: id, Name: name, RankBefore: was.Rank, RankAfter: is.Rank, PointsBefore: was.Points, PointsAfter: is.Points,
				})
			}
		}
		slices.SortFunc(moved, func(a, b view.Move) int {
			return cmp.Or(cmp.Compare(cmp.Or(a.RankAfter, math.MaxInt), cmp.Or(b.RankAfter, math.MaxInt)), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Player, b.Player))
		})
		all = append(all, moved...)
	}
	return all, nil
}

// rowsOf returns a table's rows by player, and none if the league has no such table.
func rowsOf(file *league.File, track scoring.Track) (map[string]scoring.Row, error) {
	rows := make(map[string]scoring.Row, len(file.Players))
	if len(file.Players) == 0 || !slices.Contains(file.Tracks(), track) {
		return rows, nil
	}
	table, err := file.TrackTable(track, league.MaxRounds)
	if err != nil {
		return nil, err
	}
	for _, row := range table.Rows {
		rows[row.Player] = row
	}
	return rows, nil
}
