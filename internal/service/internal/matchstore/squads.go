package matchstore

import (
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/bracket"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// admitForSquads lets a match between squads be forfeited or voided, and refuses it any other result.
// Its boards that are still to play then go, since nothing hangs on them.
func (g *Game) admitForSquads(e *txn.Edit, report *model.Report) error {
	if g.Row.Boards == 0 {
		return nil
	}
	if report.Forfeit == "" && !report.Voids() {
		return fault.Conflict("squads_match", "The result between two squads is the sum of their members' games. Report or correct those.")
	}
	return model.RemoveOpenBoards(e.DB, g.Row.ID)
}

// AddUp gives each of a league's matches between squads the result that its boards now give, unless staff have
// ruled on it. It is final, with no report of its own, once they all are, and open again when one no longer is.
func AddUp(e *txn.Edit) (err error) {
	if e.League.Settings.Teams.Boards() == 0 {
		return nil
	}
	defer fault.Step(&err, "add up the squads' games")
	file, err := query.File(e.Scope)
	if err != nil {
		return err
	}
	var rows []model.Match
	if err := e.InLeague().Where("boards > 0 AND final_report_id = ''").Order("seq").Find(&rows).Error; err != nil {
		return err
	}
	var stored []model.Seat
	if err := e.InLeague().Where("player_id IN (SELECT id FROM players WHERE league_id = ? AND is_team)", e.League.ID).Order("position").Find(&stored).Error; err != nil {
		return err
	}
	seats, sums := map[string][]model.Seat{}, map[[2]int]league.Game{}
	for _, seat := range stored {
		seats[seat.MatchID] = append(seats[seat.MatchID], seat)
	}
	for _, game := range file.Games {
		sums[[2]int{game.Round, game.Table}] = game
	}
	var changed []*Game
	for i := range rows {
		g := &Game{Row: &rows[i], Seats: seats[rows[i].ID]}
		if differed, err := g.storeSum(e, sums[[2]int{g.Row.Round, g.Row.TableNumber}]); err != nil {
			return err
		} else if differed && g.Row.Status == matches.Final {
			changed = append(changed, g)
		}
	}
	// A bracket may seat other squads in later matches, so it follows only once every sum is stored.
	for _, g := range changed {
		if err := bracket.Follow(e, g.Row, g.Winner()); err != nil {
			return err
		}
	}
	return nil
}

// storeSum reports whether the match's status or outcome differed.
func (g *Game) storeSum(e *txn.Edit, sum league.Game) (differed bool, err error) {
	status := matches.Final
	if sum.Pending() {
		status = matches.Open
	}
	differed = status != g.Row.Status
	for i := range g.Seats {
		seat, outcome := &g.Seats[i], matches.Outcome(sum.Seats[i].Outcome)
		if seat.Outcome == outcome && seat.Score == sum.Seats[i].Score {
			continue
		}
		differed = differed || seat.Outcome != outcome
		seat.Outcome, seat.Score = outcome, sum.Seats[i].Score
		if err := e.Model(seat).Select("outcome", "score").Updates(seat).Error; err != nil {
			return false, err
		}
	}
	if !differed {
		return false, nil
	}
	g.Row.Status = status
	e.Audit(audit.MatchAddedUp, g.Row.ID, fmt.Sprintf("Round %d: now %s (%s)", g.Row.Round, status, query.GameInWords(sum)))
	return true, e.Model(g.Row).Update("status", status).Error
}
