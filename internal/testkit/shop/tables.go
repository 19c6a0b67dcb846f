package shop

import (
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Places gives a table's players their places in the order of their seats, starting with the winner's.
func Places(match view.Match, winner int) []scoring.Values {
	seats := len(match.Seats)
	places := make([]scoring.Values, seats)
	for i := range places {
		places[i] = scoring.Values{scoring.PlaceKey: 1 + (i-winner+seats)%seats}
	}
	return places
}

// PlayTables has staff enter each table's places, with its first seat the winner.
func (s *Shop) PlayTables(games ...view.Match) {
	s.tb.Helper()
	for _, match := range games {
		s.ReportFigures(match, Places(match, 0)...)
	}
}
