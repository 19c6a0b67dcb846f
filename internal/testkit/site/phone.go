package site

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/browser"
)

// Phone is the screen of a usual phone.
var Phone = browser.Screen{Width: 390, Height: 844, Mobile: true}

// Look checks that the page fits the screen, and keeps a picture of it where that is asked for.
func Look(t *testing.T, page *browser.Page, name string) {
	t.Helper()
	assert.False(t, page.Overflows(), "%s is wider than the screen", name)
	page.Screenshot(name)
}

// Fill types into fields that are given as label, value, label, value.
func Fill(page *browser.Page, fields ...string) {
	for pair := range slices.Chunk(fields, 2) {
		page.Fill(pair[0], pair[1])
	}
}

// SetUp goes from an empty server to a paired round, and returns both players' links.
func SetUp(t *testing.T, staff *browser.Page, setupURL string) (adaLink, boLink string) {
	t.Helper()
	staff.Visit(setupURL)
	Fill(staff, "Your name", "Olive", "Email", "olive@example.com", "Password", Password)
	staff.Click("Create my account")
	Fill(staff, "Store name", "Corner Games", "Time zone", "Europe/Atlantis")
	staff.Click("Create the store")
	staff.Expect("That did not go through")
	Look(t, staff, "store-refused")
	staff.Fill("Time zone", "Europe/London")
	staff.Click("Create the store")
	staff.Click("New league")
	staff.Fill("League name", "Winter league")
	Look(t, staff, "league-new")
	staff.Click("Length")
	staff.Fill("Rounds", "1")
	staff.Click("Create the league")
	staff.Click("Paste a list")
	staff.Fill("One name a line", "Ada Okafor\nBo Lindqvist")
	staff.Click("Preview")
	staff.Click("Add them")
	Look(t, staff, "players")

	link := func(name string) string {
		staff.In(name).Click("Show link")
		staff.Expect("only work on this computer")
		Look(t, staff, "link")
		defer staff.Click("Players")
		return staff.Value("Private link")
	}
	adaLink, boLink = link("Ada Okafor"), link("Bo Lindqvist")
	staff.Click("Organise")
	Look(t, staff, "organise")
	staff.Click("Pair round 1 now")
	return adaLink, boLink
}
