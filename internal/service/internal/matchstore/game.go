// Package matchstore loads a stored match into the pure state machine of package
// matches, and stores what an act has changed.
package matchstore

import (
	"reflect"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/bracket"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// Game is one match with its seats and reports.
type Game struct {
	Row   *model.Match
	Seats []model.Seat
	// Reports come without their stories, logs and findings, and without any that were undone.
	Reports []model.Report
	State   *matches.Match
}

// Load reads a match of the scope's league.
func Load(s *txn.Scope, matchID string) (_ *Game, err error) {
	defer fault.Step(&err, "load the match")
	row, err := model.Find[model.Match](s.InLeague(), "match", matchID)
	if err != nil {
		return nil, err
	}
	games, err := LoadAll(s, []model.Match{*row})
	if err != nil {
		return nil, err
	}
	return games[0], nil
}

// LoadAll reads the seats and reports of a page of matches, in a fixed number of queries.
func LoadAll(s *txn.Scope, rows []model.Match) ([]*Game, error) {
	games, byID := make([]*Game, len(rows)), make(map[string]*Game, len(rows))
	var all, reported []string
	for i := range rows {
		row := &rows[i]
		games[i] = &Game{Row: row, State: &matches.Match{Status: row.Status, FinalReport: row.FinalReportID, Contested: row.Contested}}
		byID[row.ID], all = games[i], append(all, row.ID)
		if row.Status != matches.Open {
			reported = append(reported, row.ID)
		}
	}
	var seats []model.Seat
	if err := s.Where("match_id IN ?", all).Order("position").Find(&seats).Error; err != nil {
		return nil, err
	}
	for _, seat := range seats {
		g := byID[seat.MatchID]
		g.Seats = append(g.Seats, seat)
		g.State.Players = append(g.State.Players, matches.Player{ID: seat.PlayerID, Backs: seat.BackedReportID, Accepted: seat.Accepted})
	}
	return games, addReports(s, byID, reported)
}

// addReports leaves out those of a game that was replayed, and those that were taken back, as if they had never been made.
func addReports(s *txn.Scope, games map[string]*Game, matchIDs []string) error {
	if len(matchIDs) == 0 {
		return nil
	}
	var reports []model.Report
	if err := s.Omit("story", "log", "verification").Where("match_id IN ?", matchIDs).Order("seq").Find(&reports).Error; err != nil {
		return err
	}
	var settlements []model.Settlement
	if slices.ContainsFunc(reports, func(r model.Report) bool { return r.PlayerID == nil }) {
		if err := s.Where("match_id IN ? AND undone_at IS NOT NULL", matchIDs).Find(&settlements).Error; err != nil {
			return err
		}
	}
	read := map[string]int{}
	for i := range reports {
		report, g := &reports[i], games[reports[i].MatchID]
		read[report.MatchID]++
		if _, undone := Undone(settlements, report); !undone && read[report.MatchID] > g.Row.VoidReports {
			g.Reports, g.State.Reports = append(g.Reports, *report), append(g.State.Reports, Claim(report))
		}
	}
	return nil
}

// Claim returns what the state machine needs to know of a report.
func Claim(r *model.Report) matches.Report {
	return matches.Report{
		ID: r.ID, Author: model.ID(r.PlayerID), Result: r.Result, Digest: r.Digest,
		Logged: r.Verdict != "", Contradicted: r.Verdict == battle.Contradicted,
	}
}

// PlayerIDs returns the match's players in seat order.
func (g *Game) PlayerIDs() []string {
	playerIDs := make([]string, len(g.Seats))
	for i, seat := range g.Seats {
		playerIDs[i] = seat.PlayerID
	}
	return playerIDs
}

// Winner returns the id of the player who has won the match as it is stored, or "".
func (g *Game) Winner() string {
	for _, seat := range g.Seats {
		if seat.Outcome == matches.Win {
			return seat.PlayerID
		}
	}
	return ""
}

// SeatOf returns the id of the actor's player in the match, or "" if they have no seat.
func (g *Game) SeatOf(s *txn.Scope) string {
	for _, player := range s.Role.Players {
		if slices.ContainsFunc(g.Seats, func(seat model.Seat) bool { return seat.PlayerID == player.ID }) {
			return player.ID
		}
	}
	return ""
}

// Add stores a report that the state machine has taken, unless a bracket cannot use it.
func (g *Game) Add(e *txn.Edit, report *model.Report) (err error) {
	defer fault.Step(&err, "store the report")
	if err := bracket.Admit(e.Scope, g.Row, report.Result); err != nil {
		return err
	}
	if err := g.admitForSquads(e, report); err != nil {
		return err
	}
	g.Reports = append(g.Reports, *report)
	return e.Create(report).Error
}

// Store writes the state of the match, and the result of its final report, to its
// rows. A bracket then follows the result.
func (g *Game) Store(e *txn.Edit) (err error) {
	defer fault.Step(&err, "store the match")
	if err := g.refuseMisfits(e.Scope); err != nil {
		return err
	}
	var final model.Report
	if i := slices.IndexFunc(g.Reports, func(r model.Report) bool { return r.ID == g.State.FinalReport }); i >= 0 {
		final = g.Reports[i]
	}
	wasForfeit, oldWinner := g.Row.Forfeit != "", g.Winner()
	g.Row.Forfeit, g.Row.Void = final.Forfeit, final.Voids()
	g.Row.Status, g.Row.Contested, g.Row.FinalReportID, g.Row.Verdict = g.State.Status, g.State.Contested, final.ID, final.Verdict
	if err := e.Model(g.Row).Select("status", "contested", "final_report_id", "verdict", "forfeit", "void").Updates(g.Row).Error; err != nil {
		return err
	}
	for i, player := range g.State.Players {
		seat := g.Seats[i]
		result, _ := final.Result.Seat(player.ID)
		seat.Challenged = seat.Challenged && !g.agrees(seat, player)
		seat.BackedReportID, seat.Accepted = player.Backs, player.Accepted
		seat.Outcome, seat.Score, seat.Lost = result.Outcome, result.Score, result.Lost
		seat.Figures = result.Values
		seat.Points = nil
		if wasForfeit && g.Row.Status == matches.Open {
			seat.Unplay()
		}
		if points, ruled := final.Points[player.ID]; ruled {
			seat.Points = &points
		}
		if reflect.DeepEqual(seat, g.Seats[i]) {
			continue
		}
		g.Seats[i] = seat
		if err := e.Model(&seat).Select("backed_report_id", "accepted", "outcome", "score", "figures", "lost", "points", "faction", "side", "challenged").Updates(&seat).Error; err != nil {
			return err
		}
	}
	if g.Row.Friendly {
		return nil // No deadline, round or bracket waits for one.
	}
	if err := schedule.WatchMatch(e, g.Row, wasForfeit); err != nil {
		return err
	}
	return g.follow(e, oldWinner)
}

// follow carries a stored result into the match between squads that it is part of, or into a bracket.
func (g *Game) follow(e *txn.Edit, oldWinner string) error {
	if g.Row.ParentID != nil || g.Row.Boards > 0 && g.Row.FinalReportID == "" {
		return AddUp(e)
	}
	if g.Row.Status != matches.Final {
		return nil
	}
	if g.Winner() == oldWinner {
		return bracket.Follow(e, g.Row, "")
	}
	return bracket.Follow(e, g.Row, g.Winner())
}
