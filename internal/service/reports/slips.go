package reports

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// SlipsInput is the results of any of a round's tables.
type SlipsInput struct {
	Slips []Slip `json:"slips"`
}

// Slip is the result at one table.
type Slip struct {
	Table int        `json:"table,omitempty" doc:"In open play, leave it out and name both players to enter a game that nobody started."`
	Seats []SlipSeat `json:"seats" doc:"In the table's order, unless each names its player."`
}

// SlipSeat is one player's line on a slip.
type SlipSeat struct {
	Player  string          `json:"player,omitempty" doc:"If absent, whoever has this seat. Naming them guards against a table that has been re-paired."`
	Outcome matches.Outcome `json:"outcome,omitempty" doc:"It may be left out where the values give it."`
	Score   int             `json:"score,omitempty"`
	Values  map[string]int  `json:"values,omitempty" doc:"The result's named figures."`
}

// EnterSlips files each slip as the caller's report, or none if any is at fault.
// A slip that repeats a final result changes nothing.
func (s *Service) EnterSlips(ctx context.Context, actor auth.Actor, leagueID string, round int, in SlipsInput) (view.Settled, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Settled, error) {
		if err := query.RequirePaired(e.League, round); err != nil {
			return view.Settled{}, err
		}
		if len(in.Slips) == 0 {
			return view.Settled{}, fault.Invalid("slips", "Enter the result of at least one table.")
		}
		var tables []model.Match
		if err := e.InLeague().Where("round = ?", round).Where(model.IsGame).Find(&tables).Error; err != nil {
			return view.Settled{}, err
		}
		p := pile{Edit: e, round: round, matchAt: map[int]string{}, seen: map[int]bool{}}
		for _, match := range tables {
			p.matchAt[match.TableNumber] = match.ID
		}
		for i, slip := range in.Slips {
			if err := p.enter(fmt.Sprintf("slips[%d]", i), slip); err != nil {
				return view.Settled{}, err
			}
		}
		if err := p.faults.Err(); err != nil {
			return view.Settled{}, err
		}
		return settled(e, p.entered)
	})
}

// pile is the state of entering a round's slips. It collects every error, so that they can be shown together.
type pile struct {
	*txn.Edit
	round   int
	matchAt map[int]string
	seen    map[int]bool
	entered []model.Match
	faults  validate.Fields
}

func (p *pile) enter(path string, slip Slip) (err error) {
	if slip.Table == 0 && p.League.Settings.OpenPlay(p.round) {
		if slip.Table, err = p.seat(path, slip); slip.Table == 0 {
			return err
		}
	}
	matchID, known := p.matchAt[slip.Table]
	switch {
	case !known:
		p.faults.Fail(path+".table", "This round has no table %d.", slip.Table)
		return nil
	case p.seen[slip.Table]:
		p.faults.Fail(path+".table", "Table %d has two slips.", slip.Table)
		return nil
	}
	p.seen[slip.Table] = true
	g, err := matchstore.Load(p.Scope, matchID)
	if err != nil {
		return err
	}
	result, err := g.Judge(p.Scope, slip.result(g.Seats), false)
	switch bad := mismatch(g, result); {
	case err != nil:
	case bad != nil:
		p.faults.Fail(path+"."+bad.Path, "%s", bad.Message)
	case g.State.Status != matches.Final:
		// SeatOf is matches.Staff except at the caller's own table, where they report as a player.
		_, err = g.File(p.Edit, g.NewReport(p.Edit, g.SeatOf(p.Scope), result), audit.MatchReported, (*matches.Match).Submit)
	}
	p.entered = append(p.entered, *g.Row)
	if !fault.Is(err, "invalid") {
		return err
	}
	// A bracket and the scoring refuse some results without knowing which slip they came on.
	for _, field := range fault.From(err).Fields {
		p.faults.Fail(path+"."+field.Name, "%s", field.Message)
	}
	return nil
}

func (s Slip) result(seats []model.Seat) matches.Result {
	result := make(matches.Result, len(s.Seats))
	for i, seat := range s.Seats {
		result[i] = matches.Seat{Player: seat.Player, Outcome: seat.Outcome, Score: seat.Score, Values: seat.Values}
		if i < len(seats) {
			result[i].Player = cmp.Or(seat.Player, seats[i].PlayerID)
		}
	}
	return result
}

// mismatch says why a slip cannot be this table's, or returns nil.
func mismatch(g *matchstore.Game, result matches.Result) *matches.ResultError {
	unnamed := func(seat model.Seat) bool { _, named := result.Seat(seat.PlayerID); return !named }
	if len(result) != len(g.Seats) || slices.ContainsFunc(g.Seats, unnamed) {
		return &matches.ResultError{Path: "seats", Message: fmt.Sprintf("These are not the %d players who now have this table.", len(g.Seats))}
	}
	if final, ok := g.State.Report(g.State.FinalReport); ok && !final.Result.Agrees(result) {
		return &matches.ResultError{Path: "seats", Message: "This table already has a different final result. Only a ruling can change it."}
	}
	checkResult := g.State.CheckReport
	if g.State.Status == matches.Final {
		checkResult = g.State.CheckRuling
	}
	bad, _ := errors.AsType[*matches.ResultError](checkResult(result))
	return bad
}

func settled(e *txn.Edit, rows []model.Match) (done view.Settled, err error) {
	done.Matches, err = query.Matches(e.Tx, rows)
	return done, err
}
