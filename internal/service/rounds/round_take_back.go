package rounds

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// TakeBack lets staff make the latest round unpaired again, as long as none of its games has a report.
// Taking back round 1 frees the settings that it fixed.
func (s *Service) TakeBack(ctx context.Context, actor auth.Actor, leagueID string, number int) (view.Done, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Done, error) {
		return view.Done{}, schedule.Explained(e, func() error { return pairings.TakeBack(e, number) })
	})
}
