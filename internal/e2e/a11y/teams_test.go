package a11y

import (
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// addSquads leaves one match between squads played, and the other still to match up.
func (w *world) addSquads() {
	settings := shop.OfSystem(league.WTC)
	settings.Name = new("Squad Cup")
	l := w.TeamLeague(4, league.Squads, 3, settings)
	l.Add(players.PlayerInput{Name: cast[2]})
	round := l.Pair()
	for _, board := range w.MatchUp(round.Matches[0]) {
		w.ReportFigures(board, scoring.Values{"primary": 45, "secondary": 30, "painted": 10}, scoring.Values{"primary": 30, "secondary": 22, "painted": 10})
	}
	w.names["squads"], w.names["squad"] = l.ID, l.Players[0].Team
	w.names["squads_played"], w.names["squads_unmatched"] = round.Matches[0].ID, round.Matches[1].ID
}
