package ui

import (
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// The two ways to show the standings of a league with groups, as ?by= names them.
const (
	byGroup = "group"
	overall = "overall"
)

// Ranking is standings as they are shown: in one table, or in one for each group.
type Ranking struct {
	// Rows may be cut down to a page.
	Rows    []view.Standing
	grouped bool
	offered bool
}

// RankingOf shows standings as the reader asked, or else by group until a bracket has begun.
func RankingOf(settings league.Settings, table view.Standings, asked string) Ranking {
	r := Ranking{Rows: table.Rows, offered: len(table.Groups) > 0}
	r.grouped = r.offered && (asked == byGroup || asked != overall && !settings.InBracket(table.Round))
	if r.grouped {
		r.Rows = nil
		for _, group := range table.Groups {
			r.Rows = append(r.Rows, group.Rows...)
		}
	}
	return r
}

// Tables splits the rows by group. A single table has no name.
func (r Ranking) Tables() (tables []view.GroupStandings) {
	if !r.grouped {
		return []view.GroupStandings{{Rows: r.Rows}}
	}
	for _, row := range r.Rows {
		if len(tables) == 0 || tables[len(tables)-1].Number != row.Group {
			tables = append(tables, view.GroupStandings{Number: row.Group, Name: league.GroupName(row.Group)})
		}
		last := &tables[len(tables)-1]
		last.Rows = append(last.Rows, row)
	}
	return tables
}

// Views links to both ways of showing the standings, or to none if there is only one. prefix is their address up to a parameter.
func (r Ranking) Views(prefix string) []Link {
	if !r.offered {
		return nil
	}
	return []Link{
		{Label: "By group", URL: prefix + "by=" + byGroup, Current: r.grouped},
		{Label: "Overall", URL: prefix + "by=" + overall, Current: !r.grouped},
	}
}
