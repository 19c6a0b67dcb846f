package rounds

import (
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// CallOff lets either player, or staff, remove a game of open play, or a friendly, that nobody has reported.
func (s *Service) CallOff(ctx context.Context, actor auth.Actor, matchID string) (view.Done, error) {
	if actor.Anonymous() {
		return view.Done{}, access.ErrSignIn
	}
	leagueID, err := txn.LeagueOf[model.Match](ctx, s.db, "match", matchID)
	if err != nil {
		return view.Done{}, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Done, error) {
		g, err := matchstore.Load(e.Scope, matchID)
		if err != nil {
			return view.Done{}, err
		}
		if err := mayCallOff(e.Scope, g); err != nil {
			return view.Done{}, err
		}
		if g.Row.Friendly {
			return view.Done{}, g.RemoveFriendly(e)
		}
		if err := model.RemoveMatches(e.DB, matchID); err != nil {
			return view.Done{}, err
		}
		e.AuditAs(g.SeatOf(e.Scope), audit.LeagueGameCalledOff, leagueID, fmt.Sprintf("Round %d, table %d", g.Row.Round, g.Row.TableNumber))
		return view.Done{}, schedule.Wake(e)
	})
}

func mayCallOff(s *txn.Scope, g *matchstore.Game) error {
	switch {
	case !s.Role.Staff && g.SeatOf(s) == "":
		return fault.Forbidden("Only the players of this match and the store's staff can call it off.")
	case !g.Row.Stage(s.League.Settings).ChosenOpponents && !g.Row.Early(s.League):
		return fault.Conflict("not_open_play", "Only a game that players started in open play, or began early, can be called off.")
	case g.Row.Status != matches.Open:
		return fault.Conflict("match_reported", "This game has been reported, so it can no longer be called off.")
	case s.Role.Staff, bool(g.Row.Friendly), g.Row.Early(s.League):
		return nil
	}
	for _, seat := range g.Seats {
		between, err := separatesRematch(s, seat)
		if err != nil {
			return err
		}
		if between {
			return fault.Conflict("same_opponent_twice", "Without this game, someone would have the same opponent twice running. Ask staff to call it off.")
		}
	}
	return nil
}

// separatesRematch reports whether a player's games just before and after this one have the same opponent.
func separatesRematch(s *txn.Scope, seat model.Seat) (bool, error) {
	var met []model.Seat
	err := s.Joins("JOIN matches ON matches.id = seats.match_id").
		Joins("JOIN seats own ON own.match_id = seats.match_id AND own.player_id = ?", seat.PlayerID).
		Where("seats.player_id <> ? AND NOT matches.void", seat.PlayerID).Where(model.NotFriendly).Order("matches.seq").Find(&met).Error
	at := slices.IndexFunc(met, func(other model.Seat) bool { return other.MatchID == seat.MatchID })
	return at > 0 && at+1 < len(met) && met[at-1].PlayerID == met[at+1].PlayerID, err
}
