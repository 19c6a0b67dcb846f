package roles

import (
	"context"
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
)

// staffOwnTheServer lasts for one scenario.
func staffOwnTheServer(w *world) {
	own := func(account string) {
		require.NoError(w.t, w.DB.Write(context.WithoutCancel(w.t.Context()), func(tx *database.Tx) error {
			if err := tx.Exec("UPDATE accounts SET is_owner = false").Error; err != nil {
				return err
			}
			return tx.Exec("UPDATE accounts SET is_owner = true WHERE id = ?", account).Error
		}))
	}
	own(w.Staff.Account)
	w.t.Cleanup(func() { own("") })
}

var _ = table(
	scenario{route: "GET /api/v1/backups", given: staffOwnTheServer, leagueless: true, may: ownStaff, status: http.StatusOK, shows: []string{`"copies":[]`}},
	scenario{
		route: "GET /api/v1/backups/download", given: staffOwnTheServer, leagueless: true, wholeDatabase: true,
		may: ownStaff, status: http.StatusOK, shows: []string{"SQLite format 3"},
	},

	scenario{route: "GET /backups", given: staffOwnTheServer, leagueless: true, may: ownStaff, status: http.StatusOK, shows: []string{"everything on this server"}},
	scenario{
		route: "GET /backups/download", given: staffOwnTheServer, leagueless: true, wholeDatabase: true,
		may: ownStaff, status: http.StatusOK, shows: []string{"SQLite format 3"},
	},
)
