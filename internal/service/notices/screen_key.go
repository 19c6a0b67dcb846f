package notices

import (
	"context"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// screenPrefix keeps a screen's key and a calendar's token, which one secret signs, from standing in for each other.
const screenPrefix = "screen:"

// ScreenKey gives staff what lets a TV show a private league without being signed in. A public league needs none.
// The key names its maker, so that it ends when they are removed.
func (s *Service) ScreenKey(ctx context.Context, actor auth.Actor, leagueID string) (string, error) {
	visibility, err := txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (league.Visibility, error) { return scope.League.Visibility, nil })
	if err != nil || visibility == league.Public {
		return "", err
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (string, error) {
		secret, err := leagueSecret(tx, leagueID, database.UnlessPresent)
		if err != nil {
			return "", err
		}
		return auth.Sign(secret, screenPrefix+actor.Account), nil
	})
}

// OpensScreen reports whether a key from ScreenKey still stands.
func (s *Service) OpensScreen(ctx context.Context, leagueID, key string) (bool, error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (bool, error) {
		stored, err := storedKey(tx, leagueID)
		if err != nil {
			return false, err
		}
		text, signed := auth.Signed(stored.Secret, key)
		maker, forScreen := strings.CutPrefix(text, screenPrefix)
		if !signed || !forScreen {
			return false, nil
		}
		scope, err := txn.Enter(tx, auth.Actor{Account: maker, Onlooker: leagueID}, leagueID)
		if err != nil {
			return false, err
		}
		return scope.Role.Staff, nil
	})
}
