package transfer

import (
	"cmp"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/scoring"
)

// addScoring adds what a store scores beyond results. league.ParseFile has checked all but their texts and stamps.
func (m *importer) addScoring() {
	for i, a := range m.file.Adjustments {
		at := item("adjustments", i)
		add(m, &model.Adjustment{
			ID: m.rename(a.ID), LeagueID: m.league.ID, PlayerID: m.players[a.Player], Round: a.Round, Track: cmp.Or(a.Table, scoring.GameTrack),
			Points: a.Points, Reason: m.prose(at+".reason", a.Reason), CreatedAt: m.instant(at+".at", a.At),
		})
	}
	for i, d := range m.file.Decisions {
		at := item("decisions", i)
		row := &model.Decision{
			ID: m.rename(d.ID), LeagueID: m.league.ID, PlayerID: m.players[d.Winner], Track: cmp.Or(d.Table, scoring.GameTrack),
			Reason: m.prose(at+".reason", d.Reason), CreatedAt: m.instant(at+".at", d.At),
		}
		for _, id := range d.Over {
			row.OverIDs = append(row.OverIDs, m.players[id])
		}
		add(m, row)
	}
	for i, a := range m.file.Awards {
		at := item("awards", i)
		add(m, &model.Award{
			ID: m.rename(a.ID), LeagueID: m.league.ID, PlayerID: m.players[a.Player],
			Title: m.Line(at+".title", a.Title, maxProse), CreatedAt: m.instant(at+".at", a.At),
		})
	}
}
