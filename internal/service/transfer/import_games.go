package transfer

import (
	"fmt"
	"maps"
	"reflect"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/matches"
)

const maxTable = 1_000_000

// spot is a table, or a player's bye, in one round.
type spot struct {
	round, table int
	bye          string
}

func (m *importer) addGames() error {
	taken, lastFree := map[spot]bool{}, map[int]int{}
	for _, g := range m.file.plain.Games {
		taken[spot{round: g.Round, table: g.Table}] = true
	}
	for i, place := range m.file.games {
		at := item("games", i)
		g, err := m.file.game(i)
		if err != nil {
			return err
		}
		switch l := m.league; {
		case g.Round > l.LastRound() && (!g.Early || g.Round > l.Settings.Rounds):
			m.Fail(at+".round", "The league ends with round %d.", l.LastRound())
		case g.Round > l.CurrentRound && g.Bye == "" && (!g.Early || l.CurrentRound == 0):
			m.Fail(at+".round", "By the schedule, round %d has not been paired.", g.Round)
		case g.Round > l.CurrentRound && g.Bye != "": // The bye is promised, and addPlayers has it.
		case g.Bye != "":
			once(&m.checker, at, taken, spot{round: g.Round, bye: g.Bye})
			add(m, &model.Bye{
				LeagueID: l.ID, Round: g.Round, PlayerID: m.players[g.Bye], Awarded: g.Awarded, BracketPlace: g.Place, Reason: m.reword(m.prose(at+".reason", g.Reason)),
			})
		default:
			for g.Table == 0 {
				if lastFree[g.Round]++; !taken[spot{round: g.Round, table: lastFree[g.Round]}] {
					g.Table = lastFree[g.Round]
				}
			}
			m.Between(at+".table", g.Table, 1, maxTable)
			if err := m.addMatch(at, g, false); err != nil {
				return err
			}
		}
		if err := m.took(place); err != nil {
			return err
		}
	}
	return nil
}

func (m *importer) addMatch(at string, g *match, friendly model.Friendly) error {
	m.Between(at+".moved_from", g.MovedFrom, 0, maxTable)
	m.Between(at+".void_reports", g.VoidReports, 0, len(g.Reports)+len(g.reports))
	row := &model.Match{
		ID: m.rename(g.ID), LeagueID: m.league.ID, Round: g.Round, TableNumber: g.Table, Reason: m.reword(m.prose(at+".reason", g.Reason)),
		Friendly: friendly, LateRound: g.lateRound, Void: g.Void, MovedFrom: g.MovedFrom, BracketPlace: g.Place,
		Contested: g.Contested, Stands: g.Stands, VoidReports: g.VoidReports, ExtendedTo: m.optional(at+".extended_to", g.ExtendedTo),
	}
	row.Status, row.ParentID, row.SetAside = matches.Open, g.parentID, g.isSetAside
	if g.betweenSquads {
		row.Boards = m.league.Settings.Teams.Boards()
	}
	add(m, row)
	if _, wanted := m.mentioned[g.ID]; wanted && row.ID == m.newIDs.of(g.ID) {
		m.mentioned[g.ID] = true
	}
	flushes := m.flushes
	said, err := m.addReports(at, g, row.ID)
	if err != nil {
		return err
	}
	now := matchState{Status: g.Status, FinalReport: g.FinalReport}
	for _, s := range g.Seats {
		now.Seats = append(now.Seats, s.stance)
	}
	state, final := m.stateOf(at, g, now, said.since(g.VoidReports)), said.byID(g.FinalReport)
	row.Status, row.FinalReportID, row.Verdict, row.Forfeit = state.Status, final.ID, final.Verdict, final.Forfeit
	// Large reports are inserted as they are read, and the game with them, before its state is known.
	if m.flushes > flushes && m.storing() {
		err := m.write(func(tx *database.Tx) error {
			return tx.Model(row).Select("status", "final_report_id", "verdict", "forfeit").Updates(row).Error
		})
		if err != nil {
			return fmt.Errorf("store a game: %w", err)
		}
	}
	if g.Void != final.Voids() {
		m.Fail(at+".void", "This differs from the game's final report. Import the file as it was exported, then void the game or undo that.")
	}
	if final.ID != "" && g.Forfeit != (final.Forfeit != "") {
		m.Fail(at+".forfeit", "This differs from the game's final report.")
	}
	for i, s := range g.Seats {
		if bad := matchstore.Misfit(m.league.Settings, row, said.byID(s.Backs)); bad != nil {
			m.Fail(item(at+".seats", i)+".backs", "This report does not fit the league's scoring. %s", bad.Cause)
		}
		m.addSeat(item(at+".seats", i), s, final, m.file.addedUp(g), &model.Seat{
			Short:   s.Short,
			MatchID: row.ID, Position: i + 1, LeagueID: row.LeagueID, PlayerID: m.players[s.Player],
			BackedReportID: state.Seats[i].Backs, Accepted: s.Accepted, Painted: s.Painted, Conceded: s.Conceded || s.MarkedConceded, Challenged: s.Challenged,
		})
	}
	m.addSettlements(at, g, row.ID, said)
	m.addArrangements(at, g, row.ID)
	m.addTracked(at+".tracked", g.Tracked, row.ID)
	if err := m.addStories(at, g, row.ID); err != nil {
		return err
	}
	return m.addBoards(at, g, row.ID)
}

// addSeat gives a seat the result of the final report. `muster standings` reads the
// seat and the server shows the report, so the two must agree.
func (m *importer) addSeat(at string, s seat, final *model.Report, addedUp bool, row *model.Seat) {
	reported, _ := final.Result.Seat(row.PlayerID)
	row.Outcome, row.Score, row.Lost = reported.Outcome, reported.Score, reported.Lost
	row.Figures = reported.Values
	if s.Faction != nil {
		row.Faction, row.FactionChosen = new(m.Line(at+".faction", *s.Faction, validate.MaxName)), s.FactionChosen
	}
	if s.Side != nil {
		row.Side = new(m.Line(at+".side", *s.Side, validate.MaxName))
	}
	if points, ruled := final.Points[row.PlayerID]; ruled {
		row.Points = &points
	}
	switch {
	case addedUp:
		row.Outcome, row.Score = matches.Outcome(s.Outcome), s.Score
	case final.ID == "" && s.Outcome != "":
		m.Fail(at, "This seat has a result, so the game needs the status final and a final_report.")
	case final.ID == "":
	case s.Outcome == "" && !final.Voids() || string(s.Outcome) != string(row.Outcome) || s.Score != row.Score || !maps.Equal(s.Values, row.Figures) || !reflect.DeepEqual(s.Points, row.Points):
		m.Fail(at, "This result differs from the game's final report. Import the file as it was exported, then correct the result.")
	}
	add(m, row)
}

func (m *importer) addArrangements(at string, g *match, matchID string) {
	if g.RemindedFor != nil {
		add(m, &model.Watch{MatchID: matchID, LeagueID: m.league.ID, RemindedFor: m.optional(at+".reminded_for", g.RemindedFor)})
	}
	seen := map[string]bool{}
	for i, a := range g.Attempts {
		at := item(at+".attempts", i)
		once(&m.checker, at+".player", seen, a.Player)
		add(m, &model.Attempt{
			MatchID: matchID, PlayerID: m.player(at+".player", a.Player), Note: m.prose(at+".note", a.Note), CreatedAt: m.instant(at+".at", a.At),
		})
	}
}
