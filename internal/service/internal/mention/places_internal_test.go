package mention

import (
	"slices"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/testkit"
)

// unsearched are the text columns, besides ids, in which nobody writes about another person, and why.
var unsearched = map[string]string{
	"erasure clears or deletes the person's own row": `
		people.email accounts.name accounts.email accounts.password_hash tokens.hash earlier_details.detail merges.prior players.lot
		mail_choices.muted mail_choices.unsubscribe_key deliveries.about deliveries.last_error jobs.payload jobs.last_error
		photos.image photos.thumbnail receipts.fingerprint receipts.result`,
	"Muster writes it, and names people only by id": `
		alerts.message byes.reason matches.reason rounds.notes reports.result reports.points settlements.prior decisions.over_ids`,
	"it is a store's or an account's own, and says nothing of players": `
		explanations.ruleset explanations.name explanations.definition mail_status.reason stores.name tokens.label webhooks.url`,
	"it is encrypted with a key that only a browser holds, and expires": `
		stashed.owner stashed.sealed`,
	"only its owner can read it, and erasure deletes their own": `
		casual_games.ruleset casual_games.verdict casual_games.sides casual_games.log`,
	"it goes when staff pass the texts that it came from": `
		mentions.words`,
	"it is one of a few fixed words, a hash, or random": `
		adjustments.track alerts.kind audit_entries.action calendar_keys.secret calendar_keys.token cards.ruleset decisions.track deliveries.topic
		earlier_details.kind erased_keys.hash erased_keys.kind people.email_source
		excusals.plan jobs.kind jobs.lane jobs.lease leagues.revision leagues.status leagues.time_zone leagues.visibility
		matches.forfeit matches.status matches.verdict reports.digest reports.forfeit reports.kind reports.verdict seats.figures seats.outcome
		sign_up_links.code sign_ups.status stores.time_zone taps.digest tokens.kind webhooks.kind webhooks.secret webhooks.topics`,
}

// A migration that adds a text column fails this until erasure has been thought of.
func TestErasureAccountsForEveryTextColumn(t *testing.T) {
	var accounted, found []string
	for _, p := range slices.Concat(games.places, lists.places, leagues.places, stores.places) {
		accounted = append(accounted, p.table+"."+p.column)
	}
	for _, names := range unsearched {
		accounted = append(accounted, strings.Fields(names)...)
	}
	require.NoError(t, testkit.Open(t, testkit.SQLite(t), clockwork.NewRealClock()).Read(t.Context(), func(tx *database.Tx) error {
		return tx.Raw(`SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
			WHERE t.type = 'table' AND c.type IN ('TEXT', 'BLOB') AND c.name <> 'id' AND c.name NOT GLOB '*_id' AND c.name NOT GLOB '*_by'`).Scan(&found).Error
	}))
	for _, name := range found {
		assert.True(t, slices.Contains(accounted, name), "add %s to places.go, or say in unsearched why it needs no search", name)
	}
	assert.Subset(t, found, accounted, "a listed column is not in the schema")
}
