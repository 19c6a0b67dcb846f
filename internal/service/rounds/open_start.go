package rounds

import (
	"cmp"
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// GameInput names the players of a game of open play, or of a friendly.
type GameInput struct {
	Player   string   `json:"player,omitempty" doc:"The caller if absent. Only staff may name someone else."`
	Opponent string   `json:"opponent"`
	Round    int      `json:"round,omitempty" doc:"The current round if absent. Only staff may name one that has closed."`
	Friendly bool     `json:"friendly,omitempty" doc:"Starts a friendly in the current round, in a league of any format."`
	Others   []string `json:"others,omitempty" doc:"The further players of a friendly for three or more."`
}

// Opponents returns whom a player, or the caller if playerID is empty, can play now.
func (s *Service) Opponents(ctx context.Context, actor auth.Actor, leagueID, playerID string) (view.Opponents, error) {
	if actor.Anonymous() {
		return view.Opponents{}, access.ErrSignIn
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Opponents, error) {
		field, player, err := chooser(scope, playerID, 0)
		if err != nil {
			return view.Opponents{}, err
		}
		shown := view.Opponents{Round: field.Round, Player: field.Show(player, ""), Opponents: []view.Opponent{}}
		for _, other := range field.Players {
			if other.ID != player.ID && !other.Dropped {
				shown.Opponents = append(shown.Opponents, field.Show(other, player.ID))
			}
		}
		return shown, nil
	})
}

// StartGame lets a player, or staff for them, start a game of open play in the current round.
// Staff can also add one to a round that has closed. A friendly starts in the same way.
func (s *Service) StartGame(ctx context.Context, actor auth.Actor, leagueID string, in GameInput) (view.Match, error) {
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Match, error) {
		start := startOpenGame
		if in.Friendly {
			start = startFriendly
		}
		row, err := start(e, in)
		if err != nil {
			return view.Match{}, err
		}
		shown, err := query.Matches(e.Tx, []model.Match{row})
		if err != nil {
			return view.Match{}, err
		}
		return shown[0], nil
	})
}

func startOpenGame(e *txn.Edit, in GameInput) (none model.Match, err error) {
	field, player, err := chooser(e.Scope, in.Player, in.Round)
	if err != nil {
		return none, err
	}
	if len(in.Others) > 0 {
		return none, fault.Invalid("others", "A game of open play is for two. Only a friendly takes more players.")
	}
	return field.Start(e, player, in.Opponent)
}

func startFriendly(e *txn.Edit, in GameInput) (none model.Match, err error) {
	var fields validate.Fields
	playerIDs := append([]string{cmp.Or(in.Player, e.Role.Viewer().Player), in.Opponent}, in.Others...)
	if in.Round != 0 && in.Round != e.League.CurrentRound {
		fields.Fail("round", "A friendly is played in the current round.")
	}
	if err := cmp.Or(matchstore.CheckFriendly(e.Scope, &fields, playerIDs), fields.Err()); err != nil {
		return none, err
	}
	g, err := matchstore.StartFriendly(e, playerIDs)
	if err != nil {
		return none, err
	}
	return *g.Row, nil
}

// chooser returns the field, and the player in it for whom the caller may choose.
func chooser(s *txn.Scope, playerID string, round int) (*pairings.OpenField, league.Player, error) {
	playerID = cmp.Or(playerID, s.Role.Viewer().Player)
	if !s.Role.Staff && !slices.ContainsFunc(s.Role.Players, func(p model.Player) bool { return p.ID == playerID }) {
		return nil, league.Player{}, fault.Forbidden("Only a player of this league can start their games, or the store's staff.")
	}
	field, err := pairings.LoadOpenField(s, round)
	if err != nil {
		return nil, league.Player{}, err
	}
	player, err := field.Find("player", playerID)
	return field, player, err
}
