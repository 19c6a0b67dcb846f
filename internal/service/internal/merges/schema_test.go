package merges_test

import (
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/testkit"
)

// references are the columns that refer to a person or a player, by what a merge does about them.
var references = map[string]string{
	"it moves or copies the row, and an undo gives it back": `
		players.person_id sign_ups.person_id cards.submitted_by casual_games.person_id contacts.person_id people.whole_id
		adjustments.player_id awards.player_id army_lists.player_id paid_fees.player_id avoidances.player_id avoidances.other_id`,
	"the row goes with a folded entry, and an undo stores it again": `
		excusals.player_id benchings.player_id army_locks.player_id`,
	"only a player with games has one, and they are never folded": `
		seats.player_id byes.player_id reports.player_id attempts.player_id stories.player_id photos.player_id
		notes.player_id decisions.player_id`,
	"the row stays with the part":            `tokens.person_id audit_entries.person_id earlier_details.person_id erased_keys.person_id merges.person_id merges.into_id`,
	"it only asks staff to read one":         `mentions.player_id`,
	"it names a team, which is never merged": `players.team_id`,
}

// A migration that adds such a column fails this until merging has been thought of.
func TestAMergeAccountsForEveryReferenceToAPersonOrAPlayer(t *testing.T) {
	var accounted, found []string
	for _, columns := range references {
		accounted = append(accounted, strings.Fields(columns)...)
	}
	require.NoError(t, testkit.Open(t, testkit.SQLite(t), clockwork.NewRealClock()).Read(t.Context(), func(tx *database.Tx) error {
		return tx.Raw(`SELECT t.name || '.' || k."from" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
			WHERE t.type = 'table' AND k."table" IN ('people', 'players')`).Scan(&found).Error
	}))
	assert.ElementsMatch(t, accounted, found)
}
