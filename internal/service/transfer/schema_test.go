package transfer_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
)

// carried has, by table, the columns that survive an export and an import.
var carried = map[string]string{
	"leagues":         "id store_id time_zone settings seed visibility status current_round cut_rounds has_extras closed_at ended_by_staff archived_at created_at",
	"rounds":          "league_id number slot anchor_at opens_at closes_at paired_at held_at reminded_for notes",
	"round_clocks":    "league_id round minutes ends_at paused_at",
	"people":          "id store_id account_id name email is_team erased_at created_at",
	"earlier_details": "person_id kind detail",
	"mentions":        "store_id league_id match_id player_id words hidden created_at",
	"contacts":        "person_id contact",
	"mail_choices":    "id muted",
	"sign_up_links":   "league_id is_open capacity approval",
	"sign_ups":        "id league_id person_id faction side team status created_at",
	"players":         "id league_id person_id faction side joined_round dropped disqualified dropped_first is_team own_name team_id captain left_round kept_table seeding group_number stand_in checked_in created_at",
	"excusals":        "league_id player_id round plan",
	"avoidances":      "league_id player_id other_id",
	"benchings":       "league_id player_id round",
	"paid_fees":       "league_id player_id paid_at",
	"army_lists":      "id league_id player_id round units text points warnings approved saved_at",
	"cards":           "id store_id ruleset faction unit approved questions source",
	"explanations":    "store_id ruleset name definition",
	"army_locks":      "league_id player_id round ready unlocked",
	"matches":         "id league_id friendly round late_round table_number reason status contested final_report_id verdict stands boards parent_id set_aside void_reports void moved_from bracket_place extended_to forfeit",
	"seats":           "match_id position league_id player_id backed_report_id accepted outcome score figures lost points painted conceded short faction faction_chosen side challenged",
	"byes":            "league_id round player_id reason awarded bracket_place",
	"reports":         "id match_id kind player_id account_id result story reason log verdict verification forfeit points from_lists units_lost attached created_at",
	"settlements":     "match_id report_id prior undone_at undo_reason",
	"attempts":        "match_id player_id note created_at",
	"watches":         "match_id league_id reminded_for",
	"tracked_games":   "match_id league_id revision log updated_at",
	"stories":         "id league_id match_id player_id markdown written_at",
	"notes":           "id league_id match_id player_id game_round text created_at",
	"photos":          "id league_id match_id player_id caption game_round width height thumbnail image created_at",
	"adjustments":     "id league_id player_id round track points reason created_at",
	"decisions":       "id league_id player_id track over_ids reason created_at",
	"awards":          "id league_id player_id title created_at",
	"alerts":          "id league_id kind message created_at dismissed_at",
	"audit_entries":   "store_id league_id account_id person_id action subject_id detail created_at",
}

// leftOut has the reason for each table, or column, that stays behind.
var leftOut = map[string]string{
	"*.seq":                        "the order of a list stands for it",
	"rounds.shelved":               "a removed round is no part of the league",
	"excusals.shelved":             "nor is a plan for one",
	"accounts":                     "staff belong to a server; a file names them only to match them by address",
	"staff":                        "a file gives nobody access",
	"volunteers":                   "a file gives nobody access",
	"invitations":                  "a file gives nobody access",
	"tokens":                       "secret",
	"webhooks":                     "the address and the key are both secret",
	"calendar_keys":                "secret",
	"sign_up_links.code":           "secret; the import makes another",
	"mail_choices.unsubscribe_key": "secret; the import makes another",
	"stores":                       "the league joins another store",
	"cards.submitted_by":           "a card names nobody",
	"cards.created_at":             "it is new to the store",
	"jobs":                         "the import sets them afresh from the league's rows",
	"clock":                        "the server's own",
	"deliveries":                   "notices that were not sent are stale",
	"mail_status":                  "the server's own",
	"receipts":                     "they answer retries of requests to this server",
	"stashed":                      "they open only in the browsers of this server's visitors",
	"casual_games":                 "they are a person's own, and belong to no league",
	"taps":                         "they answer retries of requests to this server",
	"goose_db_version":             "the server's own",
	"people.email_maker_id":        "an imported address counts as given by whoever imports it",
	"people.email_source":          "an imported address counts as given by whoever imports it",
	"people.whole_id":              "a file has each person whole",
	"merges":                       "a file has each person whole; a merge is the store's to undo",
	"players.namesake":             "the import numbers namesakes again, in the same order",
	"leagues.revision":             "it keys this server's caches",
	"reports.digest":               "it covers ids, so the import works it out again",
	"players.lot":                  "the import fills it with the id that the player first had, as move checks",
	"erased_keys":                  "they are hashed with the store's id; the file says who was erased",
	"mentions.id":                  "it follows from what the mention is about",
	"settlements.id":               "nothing refers to it",
	"watches.due_at":               "players get their last hours again on the new server",
	"watches.seen_at":              "players get their last hours again on the new server",
	"watches.served":               "players get their last hours again on the new server",
}

// theLeagues narrows the tables that also hold rows which are no part of the file.
var theLeagues = map[string]string{
	"audit_entries": "league_id IS NOT NULL AND action <> 'league.imported'",
	"cards":         "EXISTS (SELECT 1 FROM army_lists WHERE units LIKE '%' || cards.id || '%')",
	"watches":       "reminded_for IS NOT NULL",
	"mentions":      "league_id IS NOT NULL",
}

func TestEveryColumnIsCarriedOrLeftOutForAReason(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	exists := map[string]bool{"*.seq": true}
	require.NoError(t, s.DB.Read(t.Context(), func(tx *database.Tx) error {
		var columns []struct{ Table, Column string }
		err := tx.Raw(`SELECT t.name AS "table", c.name AS "column" FROM sqlite_master t, pragma_table_info(t.name) c
			WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'`).Scan(&columns).Error
		for _, c := range columns {
			name := c.Table + "." + c.Column
			exists[c.Table], exists[name] = true, true
			left := cmp.Or(leftOut[c.Table], leftOut[name], leftOut["*."+c.Column]) != ""
			assert.NotEqual(t, left, slices.Contains(strings.Fields(carried[c.Table]), c.Column),
				"%s: either carry it in internal/service/transfer and list it in carried, or give the reason in leftOut", name)
		}
		return err
	}))
	for name := range leftOut {
		assert.True(t, exists[name], "%s is not in the schema", name)
	}
}

func TestEveryCarriedColumnArrives(t *testing.T) {
	filled := map[string]bool{}
	for name, script := range scripts {
		t.Run(name, func(t *testing.T) {
			eachRoute(t, func(t *testing.T, from, to *shop.Shop) {
				m := move(t, from, to, script(t, from).ID)
				m.requireSameViews(t)
				for table := range carried {
					original := rowsOf(t, from, table, filled)
					assert.Equal(t, tidied(t, original, m.translate), tidied(t, rowsOf(t, to, table, map[string]bool{}), strings.Clone), table)
				}
			})
		})
	}
	for table, columns := range carried {
		for column := range strings.FieldsSeq(columns) {
			assert.True(t, filled[table+"."+column], "no script gives %s.%s a value, so nothing shows that it is carried", table, column)
		}
	}
}

// rowsOf reads a table's carried columns as text that is the same from both databases, and notes those with a value.
func rowsOf(t *testing.T, s *shop.Shop, table string, filled map[string]bool) (texts []map[string]string) {
	t.Helper()
	var rows []map[string]any
	require.NoError(t, s.DB.Read(t.Context(), func(tx *database.Tx) error {
		query := tx.Table(table).Select(strings.Fields(carried[table])).Where(cmp.Or(theLeagues[table], "TRUE"))
		if leftOut[table+".shelved"] != "" {
			query = query.Where("NOT shelved")
		}
		return query.Find(&rows).Error
	}))
	for _, row := range rows {
		text := map[string]string{}
		for column, value := range row {
			if text[column] = asText(value); text[column] != "" && text[column] != "0" {
				filled[table+"."+column] = true
			}
		}
		texts = append(texts, text)
	}
	return texts
}

func asText(value any) string {
	switch value := value.(type) {
	case time.Time:
		return value.Format(time.RFC3339Nano)
	case []byte:
		return string(value)
	}
	text := fmt.Sprint(value)
	if same, ok := map[string]string{"true": "1", "false": "0", "<nil>": "", "null": "", "[]": ""}[text]; ok {
		return same
	}
	return text
}

// tidied translates ids, and then sorts the keys of JSON, some of which are ids.
func tidied(t *testing.T, rows []map[string]string, translate func(string) string) (lines []string) {
	t.Helper()
	for _, row := range rows {
		for column, text := range row {
			if row[column] = translate(text); strings.HasPrefix(text, "{") {
				row[column] = encode(t, decode(t, []byte(row[column])))
			}
		}
		lines = append(lines, encode(t, row))
	}
	slices.Sort(lines)
	return lines
}
