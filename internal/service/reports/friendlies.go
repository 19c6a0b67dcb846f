package reports

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// FriendlyInput is a game for two that no round asked for, from one player's side.
type FriendlyInput struct {
	Player          string          `json:"player,omitempty" doc:"The caller if absent. Only staff may name someone else."`
	Opponent        string          `json:"opponent"`
	Outcome         matches.Outcome `json:"outcome,omitempty" doc:"The player's. It may be left out where the values give it."`
	Score           int             `json:"score,omitempty"`
	OpponentScore   int             `json:"opponent_score,omitempty"`
	Values          map[string]int  `json:"values,omitempty" doc:"The player's named figures, by the keys of the league's scoring."`
	OpponentValues  map[string]int  `json:"opponent_values,omitempty"`
	Painted         bool            `json:"painted,omitempty"`
	OpponentPainted bool            `json:"opponent_painted,omitempty"`
}

// RecordFriendly starts a friendly in the current round and reports it. One from a player
// waits for the opponent to confirm it; one from staff who did not play in it stands at once.
func (s *Service) RecordFriendly(ctx context.Context, actor auth.Actor, leagueID string, in FriendlyInput) (view.Friendly, error) {
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (none view.Friendly, err error) {
		in.Player = cmp.Or(in.Player, e.Role.Viewer().Player)
		if err := in.check(e.Scope); err != nil {
			return none, err
		}
		g, err := matchstore.StartFriendly(e, []string{in.Player, in.Opponent})
		if err != nil {
			return none, err
		}
		for i, painted := range []bool{in.Painted, in.OpponentPainted} {
			if err := e.Model(&g.Seats[i]).Update("painted", painted).Error; err != nil {
				return none, err
			}
		}
		if _, err := submitting.file(e, g.Row.ID, ReportInput{Seats: in.result()}); err != nil {
			return none, inFriendlyFields(err)
		}
		return friendlyGist(e.Scope, g.Row.ID)
	})
}

func (in FriendlyInput) check(s *txn.Scope) error {
	var fields validate.Fields
	if err := matchstore.CheckFriendly(s, &fields, []string{in.Player, in.Opponent}); err != nil {
		return err
	}
	if !scoring.Outcome(in.Outcome).Valid() && (in.Outcome != "" || len(in.Values) == 0) {
		fields.Fail("outcome", "Choose win, draw or loss.")
	}
	fields.Between("score", in.Score, 0, matches.MaxScore)
	fields.Between("opponent_score", in.OpponentScore, 0, matches.MaxScore)
	return fields.Err()
}

func (in FriendlyInput) result() matches.Result {
	opposite := map[matches.Outcome]matches.Outcome{matches.Win: matches.Loss, matches.Draw: matches.Draw, matches.Loss: matches.Win}
	return matches.Result{
		{Player: in.Player, Outcome: in.Outcome, Score: in.Score, Values: in.Values},
		{Player: in.Opponent, Outcome: opposite[in.Outcome], Score: in.OpponentScore, Values: in.OpponentValues},
	}
}

// friendlyFields turns the paths of a report into those of a FriendlyInput.
var friendlyFields = strings.NewReplacer("seats[1].outcome", "outcome", "seats[0].", "", "seats[1].", "opponent_", "seats", "outcome")

func inFriendlyFields(err error) error {
	bad, ok := errors.AsType[*fault.Error](err)
	if !ok || len(bad.Fields) == 0 {
		return err
	}
	var fields validate.Fields
	for _, field := range bad.Fields {
		fields.Fail(friendlyFields.Replace(field.Name), "%s", field.Message)
	}
	return fields.Err()
}

// ConfirmFriendly is [Service.Confirm] for the one result that a friendly has been given.
// It changes nothing once a result counts.
func (s *Service) ConfirmFriendly(ctx context.Context, actor auth.Actor, id string) (view.Friendly, error) {
	return changeFriendly(ctx, s, actor, id, func(e *txn.Edit, g *matchstore.Game) (view.Friendly, error) {
		caller, err := party(e.Scope, g)
		switch {
		case err != nil:
		case g.Row.Void:
			err = matches.ErrFinal
		case g.Row.Status != matches.Final:
			err = g.Confirm(e, caller, "")
		}
		if err != nil {
			return view.Friendly{}, refusal(err)
		}
		return friendlyGist(e.Scope, id)
	})
}

// RemoveFriendly lets staff delete a friendly, and its players one that is not final.
func (s *Service) RemoveFriendly(ctx context.Context, actor auth.Actor, id string) (view.Done, error) {
	return changeFriendly(ctx, s, actor, id, func(e *txn.Edit, g *matchstore.Game) (view.Done, error) {
		if !mayRemove(e.Scope, g) {
			return view.Done{}, fault.Forbidden("Only its players can remove a friendly, until it is confirmed. After that, ask staff.")
		}
		return view.Done{}, g.RemoveFriendly(e)
	})
}

func mayRemove(s *txn.Scope, g *matchstore.Game) bool {
	return s.Role.Staff || g.Row.Status != matches.Final && g.SeatOf(s) != ""
}

// changeFriendly runs change under the league's lock. To it, a match of a round does not exist.
func changeFriendly[T any](ctx context.Context, s *Service, actor auth.Actor, id string, change func(*txn.Edit, *matchstore.Game) (T, error)) (none T, err error) {
	if actor.Anonymous() {
		return none, access.ErrSignIn
	}
	leagueID, err := txn.LeagueOf[model.Match](ctx, s.db, "friendly", id)
	if err != nil {
		return none, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (T, error) {
		g, err := matchstore.Load(e.Scope, id)
		if err != nil {
			return none, err
		}
		if !g.Row.Friendly {
			return none, fault.NotFound("friendly")
		}
		return change(e, g)
	})
}
