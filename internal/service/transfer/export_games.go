package transfer

import (
	"cmp"
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func (x *exporter) addGames(options ExportOptions) {
	rows := find[model.Match](x, model.WithFriendlies(x.InLeague()).Order("seq"))
	games, byID := make([]match, len(rows)), make(map[string]*match, len(rows))
	for i, m := range rows {
		games[i] = match{
			ID: m.ID, Game: league.Game{Round: max(m.Round, m.LateRound), Table: m.TableNumber, MovedFrom: m.MovedFrom, Place: m.BracketPlace, Early: m.Early(x.League), Forfeit: m.Forfeit != "", Void: m.Void, Reason: m.Reason},
			Status: m.Status, Contested: m.Contested, FinalReport: m.FinalReportID,
			Stands: m.Stands, VoidReports: m.VoidReports, ExtendedTo: m.ExtendedTo,
		}
		byID[m.ID] = &games[i]
	}
	for _, s := range find[model.Seat](x, x.InLeague().Order("position")) {
		byID[s.MatchID].Seats = append(byID[s.MatchID].Seats, exportSeat(s))
	}
	for _, w := range find[model.Watch](x, x.InLeague()) {
		byID[w.MatchID].RemindedFor = w.RemindedFor
	}
	attempts := find[model.Attempt](x, x.inMatches())
	slices.SortFunc(attempts, func(a, b model.Attempt) int { return x.byPlace(a.PlayerID, b.PlayerID) })
	for _, a := range attempts {
		byID[a.MatchID].Attempts = append(byID[a.MatchID].Attempts, attempt{Player: a.PlayerID, Note: a.Note, At: a.CreatedAt})
	}
	for _, r := range find[model.Report](x, x.inMatches().Omit("log").Order("seq")) {
		byID[r.MatchID].Reports = append(byID[r.MatchID].Reports, x.report(&r))
	}
	for _, s := range find[model.Settlement](x, x.inMatches().Order("seq")) {
		byID[s.MatchID].Settlements = append(byID[s.MatchID].Settlements, exportSettlement(&s))
	}
	x.addTracked(byID)
	x.addStories(byID, options)
	nestBoards(rows, games, byID)
	for i := range games {
		if rows[i].Friendly {
			// A reader of version 1 would drop all but a friendly's seats.
			x.friendlies, x.doc.Version = append(x.friendlies, games[i]), max(x.doc.Version, 2)
		} else if rows[i].ParentID == nil {
			x.games = append(x.games, games[i])
		}
	}
	x.addByes()
}

func (x *exporter) addByes() {
	byes := find[model.Bye](x, x.InLeague())
	slices.SortFunc(byes, func(a, b model.Bye) int { return cmp.Or(a.Round-b.Round, x.byPlace(a.PlayerID, b.PlayerID)) })
	for _, b := range byes {
		x.games = append(x.games, match{Game: league.Game{Round: b.Round, Bye: b.PlayerID, Awarded: b.Awarded, Place: b.BracketPlace, Reason: b.Reason}})
	}
}

// inMatches starts a query on the rows that belong to the league's matches.
func (x *exporter) inMatches() *gorm.DB {
	return x.Where("match_id IN (?)", model.WithFriendlies(x.InLeague()).Model(&model.Match{}).Select("id"))
}

func exportSeat(s model.Seat) seat {
	return seat{
		Seat: query.Seat(s), stance: stance{s.BackedReportID, s.Accepted},
		FactionChosen: s.FactionChosen, MarkedConceded: s.Conceded && !s.GaveUp(), Challenged: s.Challenged,
	}
}

func (x *exporter) report(r *model.Report) report {
	out := report{
		stamp: stamp{r.ID, r.CreatedAt}, Kind: r.Kind, Player: model.ID(r.PlayerID), Staff: mention(&x.staff, r.AccountID),
		Story: r.Story, Reason: r.Reason, Forfeit: r.Forfeit, Verification: r.Verification, Void: r.Voids(), Attached: r.Attached,
	}
	if r.Attached {
		x.doc.Version = max(x.doc.Version, 2)
	}
	if out.Void {
		// Even once it is undone, such a report is more than version 1 can read.
		x.doc.Version, out.Seats = max(x.doc.Version, 2), []result{}
	}
	for _, s := range r.Result {
		said := result{Player: s.Player, Outcome: scoring.Outcome(s.Outcome), Score: s.Score, Values: s.Values, Lost: s.Lost}
		if points, ruled := r.Points[s.Player]; ruled {
			said.Points = &points
		}
		said.noteArmy(r)
		out.Seats = append(out.Seats, said)
	}
	return out
}

func exportSettlement(s *model.Settlement) settlement {
	before := matchState{Status: s.Prior.Status, FinalReport: s.Prior.FinalReport}
	for _, prior := range s.Prior.Seats {
		before.Seats = append(before.Seats, stance{prior.Backs, prior.Accepted})
	}
	return settlement{Report: s.ReportID, Before: before, UndoneAt: s.UndoneAt, UndoReason: s.UndoReason}
}
