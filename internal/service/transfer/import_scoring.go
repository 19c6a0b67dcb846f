package transfer

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// addScoring adds what a store scores beyond results. league.ParseFile has checked all but their texts and stamps.
func (m *importer) addScoring() {
	for i := range m.file.Friendlies {
		m.addFriendly(item("friendlies", i), &m.file.Friendlies[i])
	}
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

// addFriendly passes over one that has neither a result nor a claim, as it would count for nothing.
func (m *importer) addFriendly(at string, f *friendly) {
	seats, place, confirmed := f.Seats, at+".seats", f.Seats[0].Outcome != ""
	if !confirmed {
		seats, place = f.Claimed, at+".claimed"
	}
	if slices.ContainsFunc(slices.Concat(f.Seats, f.Claimed), func(s league.Seat) bool { return len(s.Values) > 0 }) {
		m.Fail(at, "On a server a friendly has an outcome and a score, and no values.")
	}
	if len(seats) == 0 {
		return
	}
	if len(seats) != 2 || seats[0].Player == seats[1].Player {
		m.Fail(place, "On a server a friendly is between two players.")
		return
	}
	own, other := seats[0], seats[1]
	row := &model.Friendly{
		ID: m.rename(f.ID), LeagueID: m.league.ID, Round: f.Round, Confirmed: confirmed, CreatedAt: m.instant(at+".at", f.At),
		PlayerID: m.player(place+"[0].player", own.Player), OpponentID: m.player(place+"[1].player", other.Player),
		Outcome: oneOf(&m.checker, place+"[0].outcome", matches.Outcome(own.Outcome), matches.Win, matches.Draw, matches.Loss),
		Score:   own.Score, OpponentScore: other.Score, Painted: own.Painted, OpponentPainted: other.Painted,
	}
	m.Between(place+"[0].score", own.Score, 0, league.MaxScore)
	m.Between(place+"[1].score", other.Score, 0, league.MaxScore)
	if string(other.Outcome) != string(row.OpponentOutcome()) || own.Points != nil || other.Points != nil {
		m.Fail(place, "On a server a friendly is a win and a loss, or two draws, with no points of its own.")
	}
	add(m, row)
}
