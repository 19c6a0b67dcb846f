package joining_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/joining"
)

// unsearched are the text columns, besides ids, in which erasure looks for no mention, and why.
var unsearched = map[string]string{
	"erasure clears or deletes the person's own row": `
		people.name people.email accounts.name accounts.email accounts.password_hash tokens.hash
		mail_choices.muted mail_choices.unsubscribe_key deliveries.about deliveries.last_error jobs.payload jobs.last_error
		photos.image photos.thumbnail receipts.fingerprint receipts.result`,
	"Muster writes it, and names people only by id": `
		alerts.message byes.reason matches.reason rounds.notes reports.result reports.points settlements.prior decisions.over_ids`,
	"it is a store's or an account's own, and says nothing of players": `
		stores.name tokens.label webhooks.url`,
	"it is one of a few fixed words, or random": `
		adjustments.track alerts.kind audit_entries.action calendar_keys.token cards.ruleset decisions.track deliveries.topic
		excusals.plan friendlies.outcome jobs.kind jobs.lease leagues.revision leagues.status leagues.time_zone leagues.visibility
		matches.forfeit matches.status matches.verdict reports.digest reports.forfeit reports.kind reports.verdict seats.outcome
		sign_up_links.code sign_ups.status stores.time_zone taps.digest tokens.kind webhooks.kind webhooks.secret webhooks.topics`,
}

func isID(column string) bool {
	return column == "id" || strings.HasSuffix(column, "_id") || strings.HasSuffix(column, "_by")
}

// A migration that adds a text column fails this until erasure has been thought of.
func TestErasureAccountsForEveryTextColumn(t *testing.T) {
	accounted := joining.SearchedColumns()
	for _, names := range unsearched {
		accounted = append(accounted, strings.Fields(names)...)
	}
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		var found []string
		require.NoError(t, s.DB.Read(t.Context(), func(tx *database.Tx) error {
			query := "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type IN ('TEXT', 'BLOB')"
			if tx.Name() == "postgres" {
				query = "SELECT table_name || '.' || column_name FROM information_schema.columns WHERE table_schema = 'public' AND data_type IN ('text', 'bytea')"
			}
			return tx.Raw(query).Scan(&found).Error
		}))
		found = slices.DeleteFunc(found, func(name string) bool { return isID(name[strings.Index(name, ".")+1:]) })
		for _, name := range found {
			assert.True(t, slices.Contains(accounted, name), "add %s to columns in erase_columns.go, or say in unsearched why it needs no search", name)
		}
		assert.Subset(t, found, accounted, "a listed column is not in the schema")
	})
}
