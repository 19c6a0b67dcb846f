package tracker

import (
	"context"
	"encoding/json"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
)

// TrackedReportInput turns a tracked game into its match's report.
type TrackedReportInput struct {
	Revision int      `json:"revision" doc:"Of the game as the client last saw it."`
	Winners  []string `json:"winners,omitempty" doc:"Where the scores do not decide it: the player who won, or those who drew."`
}

// Report files the game as the caller's report of the match, with the result that follows from it.
func (s *Service) Report(ctx context.Context, actor auth.Actor, matchID string, in TrackedReportInput) (none view.Submission, _ error) {
	t, err := txn.Read(ctx, s.db, func(tx *database.Tx) (*table, error) { return s.open(tx, actor, matchID) })
	switch {
	case err != nil:
		return none, err
	case in.Revision != t.game.Revision:
		return none, play.ErrStale
	}
	return s.report(ctx, actor, t, in.Winners)
}

func (s *Service) report(ctx context.Context, actor auth.Actor, t *table, winners []string) (none view.Submission, _ error) {
	switch {
	case t.record().Unchosen() > 0:
		return none, play.ErrUnchosen
	case t.game.Rolling():
		return none, play.ErrRolling
	}
	return s.submit.game(ctx, actor, t.match.ID, t.game, winners)
}

// standingsOf settles a game, and says how it stands.
func standingsOf(game play.Game) (play.Position, play.Result, error) {
	p, err := game.Position()
	if err != nil {
		return p, nil, err
	}
	next, err := rules.Next(&p.Log)
	if err != nil {
		return p, nil, err
	}
	return p, p.Result(next.Units), nil
}

// game submits a game, with the result that follows from it.
func (submit Submit) game(ctx context.Context, actor auth.Actor, matchID string, game play.Game, winners []string) (none view.Submission, _ error) {
	p, standings, err := standingsOf(game)
	if err != nil {
		return none, err
	}
	if len(winners) == 0 {
		winners = standings.Leaders()
	}
	seats := result(standings, winners)
	for _, winner := range winners {
		if _, seated := seats.Seat(winner); !seated {
			return none, fault.Invalid("winners", "%.40q is not a player of this match.", winner)
		}
	}
	log, err := json.Marshal(p.Log)
	if err != nil {
		return none, err
	}
	return submit(ctx, actor, matchID, seats, log)
}
