package transfer

import (
	"slices"

	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

func (m *importer) addSettlements(at string, g *match, matchID string, said dossier) {
	for i, s := range g.Settlements {
		at := item(at+".settlements", i)
		if len(s.Before.Seats) != len(g.Seats) {
			m.Fail(at+".before.seats", "The game has %d seats, and this lists %d.", len(g.Seats), len(s.Before.Seats))
		}
		add(m, &model.Settlement{
			ID: ids.New(), MatchID: matchID, ReportID: m.report(at+".report", s.Report, said), Prior: m.stateOf(at+".before", g, s.Before, said),
			UndoneAt: m.optional(at+".undone_at", s.UndoneAt), UndoReason: m.prose(at+".undo_reason", s.UndoReason),
		})
	}
}

// state converts a game's state as the file gives it, now or before a
// ruling, and checks that the game could continue from it.
func (m *importer) state(at string, s matchState, said dossier) model.MatchState {
	out := model.MatchState{
		Status: oneOf(&m.checker, at+".status", s.Status, matches.Open, matches.Reported, matches.Held, matches.Disputed, matches.Final),
	}
	for i, seat := range s.Seats {
		out.Seats = append(out.Seats, model.SeatState{Accepted: seat.Accepted})
		if seat.Backs != "" {
			out.Seats[i].Backs = m.report(item(at+".seats", i)+".backs", seat.Backs, said)
		}
	}
	standing := slices.DeleteFunc(slices.Clone(said), func(f filed) bool {
		return f.row.PlayerID != nil && !slices.ContainsFunc(s.Seats, func(seat stance) bool { return seat.Backs == f.id })
	})
	switch {
	case s.Status == matches.Final:
		out.FinalReport = m.report(at+".final_report", s.FinalReport, said)
	case s.FinalReport != "":
		m.Fail(at+".final_report", "Only a game with the status final has a final report.")
	case s.Status == matches.Held && !slices.ContainsFunc(standing, func(f filed) bool { return f.row.Verdict == battle.Contradicted }):
		m.Fail(at+".status", "A held game needs a contradicted report that still stands.")
	case (s.Status == matches.Reported || s.Status == matches.Disputed) && len(standing) == 0:
		m.Fail(at+".status", "A %s game needs a report that still stands.", s.Status)
	}
	return out
}

// report returns the new id of one of a game's reports.
func (m *importer) report(place, id string, said dossier) string {
	renamed := said.byID(id).ID
	if renamed == "" {
		m.Fail(place, "The game has no report %.60q.", id)
	}
	return renamed
}
