package txn

import (
	"context"
	"database/sql"
	"errors"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/ids"
	"github.com/muster/muster/league"
)

// Revision returns the revision of a league that the actor may read. That of a public league costs one query.
func Revision(ctx context.Context, db *database.DB, actor auth.Actor, leagueID string) (string, error) {
	return Peek(ctx, db, func(tx *database.Tx) (string, error) {
		if revision, err := publicRevision(tx, leagueID); revision != "" || err != nil {
			return revision, err
		}
		scope, err := Enter(tx, actor, leagueID)
		if err != nil {
			return "", err
		}
		return scope.League.Revision, nil
	})
}

// publicRevision returns "" where there is no such public league. Every poll and every
// kept reply runs it, so it loads no row, parses no settings and works out no role.
func publicRevision(tx *database.Tx, leagueID string) (revision string, err error) {
	if !ids.Valid(leagueID) {
		return "", nil
	}
	err = tx.Raw("SELECT revision FROM leagues WHERE id = ? AND visibility = ?", leagueID, league.Public).Row().Scan(&revision)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return revision, err
}
