package txn

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
)

// Revision returns the revision of a league that the actor may read. It costs a stranger one query.
func Revision(ctx context.Context, db *database.DB, actor auth.Actor, leagueID string) (string, error) {
	return Peek(ctx, db, func(tx *database.Tx) (string, error) {
		scope, err := Enter(tx, actor, leagueID)
		if err != nil {
			return "", err
		}
		return scope.League.Revision, nil
	})
}
