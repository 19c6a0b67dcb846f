package importing_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/site"
)

const importButton = `name="fingerprint"`

func TestADoubtfulFileIsAskedAboutAndThenImported(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		page := s.Staff.Upload(s.League+"/players/import", "Handle;Email;Status\n\xa3ucja B\xb9k;one@example.test;paid\n<b>Jo;two@example.test;partially refunded\nKit;three@example.test;refunded\n")
		page.Shows(t, http.StatusOK, "Muster is not sure", "Łucja Bąk (Central European)", "&lt;b&gt;Jo", "Row 4: refunded")
		for _, answer := range []string{"encoding=windows-1250", "columns=A:name", "keep=3"} {
			assert.NotContains(t, page.Body, importButton)
			page = s.Staff.Choose(page, answer)
		}
		page.Shows(t, http.StatusOK, "2 new players")

		s.Staff.Confirm(page, "edit.1", "keep=4").Shows(t, http.StatusConflict, "Nothing was saved", "3 new players")
		s.Staff.Confirm(page).Shows(t, http.StatusOK, "Added 2 players.", "Łucja Bąk", "4 players")
		s.Staff.Get(page.Path+"?"+page.Query).Shows(t, http.StatusOK, "2 are in the league already")
		s.Ada.Get(page.Path+"?"+page.Query).Shows(t, http.StatusUnauthorized)
		s.Staff.Get(page.Path+"?upload=gone").Shows(t, http.StatusOK, "no longer kept")
	})
}

func TestARowAtFaultCanBeLeftOut(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		page := s.Staff.Post(s.League+"/players/many", "names", strings.Repeat("Cy\n", 300)+strings.Repeat("x", 101))
		page.Shows(t, http.StatusOK, "In row 301, column A: Use at most 100")
		assert.NotContains(t, page.Body, importButton)
		s.Staff.Choose(page, "skip=301").Shows(t, http.StatusOK, "300 new players", "-skip=301")
		s.Staff.Upload(s.League+"/players/import", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR").Shows(t, http.StatusOK, "neither a CSV file nor", "Start again")
	})
}

func TestAWorkbooksTabsAreChosen(t *testing.T) {
	book := excelize.NewFile()
	_, err := book.NewSheet("Late")
	require.NoError(t, err)
	require.NoError(t, book.SetSheetCol("Sheet1", "A1", &[]string{"Name", "Ida", "Jo"}))
	require.NoError(t, book.SetSheetCol("Late", "A1", &[]string{"Player", "Kit", "Lu"}))
	file, err := book.WriteToBuffer()
	require.NoError(t, err)
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		page := s.Staff.Choose(s.Staff.Choose(s.Staff.Upload(s.League+"/players/import", file.String()), "sheets=1,2"), "skip=2!3")
		list := s.Staff.Confirm(page)
		list.Shows(t, http.StatusOK, "Added 3 players.", "Edit Jo", "Edit Kit")
		assert.NotContains(t, list.Body, "Edit Lu")
	})
}

func TestCardsOpenOnTheSamePreview(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		page := s.Staff.Upload(s.Store+"/cards/import?ruleset=dust-1947", "Thing,Class\nPram,V1\nScooter,V2")
		page = s.Staff.Choose(s.Staff.Choose(page, "columns=A:unit"), "skip=3")
		s.Staff.Get(s.Store+"/cards/review?ruleset=dust-1947").Shows(t, http.StatusOK, "No card is waiting")
		review := s.Staff.Confirm(page)
		review.Shows(t, http.StatusOK, "Read 1 new card.", "Pram")
		assert.NotContains(t, review.Body, "Scooter")
		assert.Contains(t, review.Query, "dust-1947")
	})
}

func TestAPreviewOnAPhoneSurvivesBack(t *testing.T) {
	s := site.New(t, testkit.SQLite(t))
	staff := browser.Start(t).NewPage(s.URL, site.Phone)
	site.SetUp(t, staff, s.SetupURL)
	staff.Visit("/stores")
	staff.Click("Corner Games")
	staff.Click("New league")
	staff.Fill("League name", "Spring league")
	staff.Click("Create the league")
	staff.Click("Paste a list")
	staff.Click("Import a CSV or Excel file instead")
	staff.Attach("A CSV or Excel file", "Name,Email,Status,Lineitem name,Billing Name,Shipping Name,Side\n"+
		"#1,ada@example.test,paid,League entry,Ada Okafor,Ada Okafor,Moles\n#2,una@example.test,paid,League entry,Una Fox,Ida Fox,Newts\n"+
		"#3,jo@example.test,partially_refunded,League entry,Jo Gale,Jo Gale,Moles\n#4,kit@example.test,refunded,League entry,Kit Hay,Kit Hay,Voles\n")
	staff.Click("Preview")
	site.Look(t, staff, "import-asks")
	staff.Click("Shipping Name: Ada")
	staff.Fill("Column G: Side", "Faction")
	staff.Click("Import it")
	staff.Click("Go on")
	staff.Expect("Have they played here before?")
	site.Look(t, staff, "import-ready")

	staff.In("Jo Gale · ").Click("Leave out")
	staff.Click("Preview my changes")
	staff.Expect("4 rows, 2 left out")
	staff.Back()
	staff.Expect("4 rows, 1 left out")
	staff.Click("Add them")
	staff.Expect("Nothing was saved")
	staff.Click("Add them")
	staff.Expect("Added 2 players.")
	staff.Expect("Ida Fox")
	staff.Expect("Newts")
}
