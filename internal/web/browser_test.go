package web_test

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
)

var phone = browser.Screen{Width: 390, Height: 844, Mobile: true}

// look checks that the page fits the screen, and keeps a picture of it where that is asked for.
func look(t *testing.T, page *browser.Page, name string) {
	t.Helper()
	assert.False(t, page.Overflows(), "%s is wider than the screen", name)
	page.Screenshot(name)
}

func fill(page *browser.Page, fields ...string) {
	for pair := range slices.Chunk(fields, 2) {
		page.Fill(pair[0], pair[1])
	}
}

func TestALeagueIsRunFromPhones(t *testing.T) {
	chromium := browser.Start(t)
	s := newSite(t, testkit.SQLite(t))
	staff, ada, bo := chromium.NewPage(s.url, phone), chromium.NewPage(s.url, phone), chromium.NewPage(s.url, phone)
	ada.DisableScripts()
	adaLink, boLink := setUp(t, staff, s.setupURL)

	ada.Visit(adaLink)
	ada.Expect("You v Bo Lindqvist")
	look(t, ada, "my-games")
	reportWithASlip(t, ada)
	ada.Expect("the report says 3")
	look(t, ada, "match-held")
	ada.Click("Mend my report")
	assert.Equal(t, "Rifle squad", ada.Value("Attacking unit"))
	ada.Fill("Damage", "1")
	ada.Click("Send the report")
	ada.Expect("Verified")

	bo.Visit(boLink)
	bo.Click("Check and confirm")
	look(t, bo, "match-reported")
	bo.Click("Confirm this result")
	bo.Expect("Final, verified")
	bo.Click("Winter league")
	assert.Equal(t, []string{"3", "0"}, bo.Texts("tbody td strong"))
	assert.Contains(t, bo.Text("tbody tr:first-child"), "Ada Okafor")
	look(t, bo, "standings")

	staff.Click("Organise")
	staff.Click("See the champion")
	assert.Equal(t, "Ada Okafor", staff.Text(".champion .versus"))
	look(t, staff, "champion")
}

// setUp goes from an empty server to a paired round, and returns both players' links.
func setUp(t *testing.T, staff *browser.Page, setupURL string) (adaLink, boLink string) {
	t.Helper()
	staff.Visit(setupURL)
	fill(staff, "Your name", "Olive", "Email", "olive@example.com", "Password", password)
	staff.Click("Create my account")
	fill(staff, "Store name", "Corner Games", "Time zone", "Europe/Atlantis")
	staff.Click("Create the store")
	staff.Expect("That did not go through")
	look(t, staff, "store-refused")
	staff.Fill("Time zone", "Europe/London")
	staff.Click("Create the store")
	staff.Click("New league")
	fill(staff, "League name", "Winter league", "Rounds", "1")
	staff.Click("Advanced")
	look(t, staff, "league-new")
	staff.Click("Create the league")
	staff.Click("Paste a list")
	staff.Fill("One name a line", "Ada Okafor\nBo Lindqvist")
	staff.Click("Add them all")
	look(t, staff, "players")

	link := func(name string) string {
		staff.In(name).Click("Show link")
		staff.Expect("only work on this computer")
		look(t, staff, "link")
		defer staff.Click("Players")
		return staff.Value("Private link")
	}
	adaLink, boLink = link("Ada Okafor"), link("Bo Lindqvist")
	staff.Click("Organise")
	look(t, staff, "organise")
	staff.Click("Pair round 1 now")
	return adaLink, boLink
}

func reportWithASlip(t *testing.T, ada *browser.Page) {
	t.Helper()
	ada.Click("Report the result")
	assert.True(t, browser.Run(ada, chromedp.Evaluate[bool]("document.documentElement.scrollHeight <= innerHeight")), "a result takes one screen")
	look(t, ada, "report")
	ada.In("Who won?").Click("Ada Okafor")
	fill(ada, "Score for Ada Okafor", "120", "Score for Bo Lindqvist", "45")
	ada.Click("Attacks to check")
	ada.Click("Add an attack")
	fill(ada,
		"Attacking unit", "Rifle squad", "Its class", "I2", "Target unit", "Guards", "Target class", "I2",
		"Target's models", "5", "Health of each", "1", "Distance", "11.5", "Cover", "Soft",
		"Weapon 1", "Rifle", "Firing", "4", "Range", "16", "Dice/damage", "1/1", "Dice rolled", "4", "Hits", "3",
		"Armour dice", "2", "Saves", "1", "Damage", "3")
	look(t, ada, "report-attack")
	ada.Click("Send the report")
}
