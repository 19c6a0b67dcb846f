package spreadsheets_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/cases"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
)

func TestTheReferenceFilesGoThroughThePage(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	staff := site.Serve(t, s).SignedIn(t, s.StaffToken)
	for name, want := range map[string][]string{
		"players-form-username":     {"Added 1 player", "Ann Lee", "Axis"},
		"players-form-question":     {"Added 1 player", "Ann Lee", "Axis"},
		"players-office-form":       {"Added 2 players", "Ann Lee", "Bo Ray"},
		"players-form-resubmitted":  {"Added 1 player", "SSU"},
		"players-shop-orders":       {"Added 2 players", "Ann Lee", "Bo Ray"},
		"players-refunded":          {"Added 1 player", "Ann Lee"},
		"players-bye-row":           {"Added 3 players"},
		"players-central-european":  {"Added 2 players", "Łukasz Wąs"},
		"results-a-b":               {"Imported 1 result."},
		"results-team-headings":     {"Imported 1 result."},
		"results-three-figures":     {"Imported 1 result."},
		"results-bye-words":         {"Imported 2 results and 2 byes.", "3 players"},
		"results-pairing-sheet":     {"Imported 2 games still to play."},
		"results-running-points":    {"Imported 6 results."},
		"results-winner-named-drew": {"Imported 2 results."},
		"results-cross-table":       {"Imported 3 results."},
		"results-with-cut":          {"Imported 5 results.", "League champion"},
	} {
		settings := leagues.SettingsInput{Rounds: new(3)}
		if name == "results-with-cut" {
			settings = leagues.SettingsInput{Rounds: new(2), Cut: new(2)}
		}
		kind, _, _ := strings.Cut(name, "-")
		preview := staff.Upload("/leagues/"+s.League(0, settings).ID+"/"+kind+"/import", string(cases.Read(t, "sheets/"+name+".csv")))
		if name == "players-central-european" {
			preview = staff.Choose(preview, "encoding=windows-1250")
		}
		assert.NotContains(t, preview.Body, "Muster is not sure", name)
		staff.Confirm(preview).Shows(t, http.StatusOK, want...)
	}
}
