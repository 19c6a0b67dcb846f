package ui

import (
	"slices"

	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// StandingsTitle names one of a league's tables where it is shown without the others.
func StandingsTitle(track scoring.Track) string {
	switch track {
	case scoring.HobbyTrack:
		return "Hobby standings"
	case scoring.OverallTrack:
		return "Overall standings"
	case view.PlayersTable:
		return "Players' standings"
	default:
		return "Standings"
	}
}

// TablesOf lists all that a league's standings can show: the tracks, and for squads the table of players.
func TablesOf(l view.League, table view.Standings) []scoring.Track {
	if l.Teams.Boards() == 0 {
		return table.Tables
	}
	return append(slices.Clone(table.Tables), view.PlayersTable)
}

// RankedIn returns the league with the scoring by which one of its tables is ranked.
func RankedIn(l view.League, track scoring.Track) view.League {
	if track != view.PlayersTable {
		l.Settings = l.AsRanked()
	}
	return l
}
