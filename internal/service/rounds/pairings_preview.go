package rounds

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/effect"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// Preview shows staff the next round as it would be paired now, and stores nothing.
func (s *Service) Preview(ctx context.Context, actor auth.Actor, leagueID string) (view.Preview, error) {
	number, err := txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (int, error) { return scope.League.CurrentRound + 1, nil })
	if err != nil {
		return view.Preview{}, err
	}
	change, round, err := effect.Preview(ctx, nil, func(ctx context.Context) (view.Round, error) {
		return s.pair(ctx, actor, leagueID, PairInput{Number: number, GoAhead: true})
	})
	if err != nil {
		return view.Preview{}, err
	}
	preview := view.Preview{Number: number, Digest: change.Fingerprint, Games: []view.PreviewGame{}, Byes: round.ByeDetails, Notes: round.Notes}
	for _, match := range round.Matches {
		preview.Games = append(preview.Games, view.PreviewGame{Table: match.Table, Seats: match.Seats, Reason: match.Reason})
	}
	return preview, nil
}
