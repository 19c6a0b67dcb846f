package ui

import "github.com/muster/muster/scoring"

// StandingsTitle names one of a league's tables where it is shown without the others.
func StandingsTitle(track scoring.Track) string {
	switch track {
	case scoring.HobbyTrack:
		return "Hobby standings"
	case scoring.OverallTrack:
		return "Overall standings"
	default:
		return "Standings"
	}
}
