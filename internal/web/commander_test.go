package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
)

func fitsOneScreen(page *browser.Page) bool {
	return browser.Run(page, chromedp.Evaluate[bool]("document.documentElement.scrollHeight <= innerHeight"))
}

// placeFields gives the labels of the fields for places within a part of the page.
func placeFields(page *browser.Page, within string) []string {
	return page.Texts(within + " .numbers label")
}

func TestACommanderNightFromSetUpToChampion(t *testing.T) {
	chromium := browser.Start(t)
	s := site.New(t, testkit.SQLite(t))
	staff, ada := chromium.NewPage(s.URL, site.Phone), chromium.NewPage(s.URL, site.Phone)
	adaLink, home := setUpCommander(t, staff, s.SetupURL)

	ada.Visit(adaLink)
	site.Look(t, ada, "commander-my-games")
	ada.Click("Report the result")
	ada.Fill("Place for Ada", "1")
	site.Look(t, ada, "commander-report")
	ada.Click("Send the result")
	ada.Expect("To confirm")
	site.Look(t, ada, "commander-reported")

	staff.Visit(home + "/" + paths.Results)
	staff.Click("Accept the ticked results")
	enterSlips(t, staff, 2)
	for round := 2; round <= 4; round++ {
		staff.Visit(home + "/organise")
		staff.Click(fmt.Sprintf("Pair round %d now", round))
		staff.Visit(home + "/" + paths.Results)
		enterSlips(t, staff, []int{2: 3, 3: 1, 4: 1}[round])
	}

	staff.Visit(home + "/organise")
	staff.Click("See the champion")
	assert.Equal(t, "Ada", staff.Text(".champion .versus"))
	site.Look(t, staff, "commander-champion")
	ada.Visit(home + "/bracket")
	ada.Expect("Semi-finals")
	site.Look(t, ada, "commander-bracket")
	ada.Visit(home)
	assert.Contains(t, ada.Text("tbody tr:first-child"), "Ada")
	site.Look(t, ada, "commander-standings")
}

// setUpCommander pairs round 1 of two for eleven players, with a top 7. It returns Ada's link and the league's path.
func setUpCommander(t *testing.T, staff *browser.Page, setupURL string) (adaLink, home string) {
	t.Helper()
	staff.Visit(setupURL)
	site.Fill(staff, "Your name", "Olive", "Email", "olive@example.com", "Password", site.Password)
	staff.Click("Create my account")
	site.Fill(staff, "Store name", "Corner Games", "Time zone", "Europe/London")
	staff.Click("Create the store")
	staff.Click("New league")
	site.Fill(staff, "League name", "Commander night", "Game", "Commander")
	staff.Click("Length")
	staff.Fill("Rounds", "2")
	staff.Click("Create the league")
	home = strings.TrimSuffix(staff.Path(), "/players")
	staff.Click("Paste a list")
	staff.Fill("One name a line", "Ada\nBo Lindqvist\nCy Marsh\nDi Okafor\nEd Tanaka\nFay Duval\nGus Reyes\nHal Novak\nIvy Chen\nJo Park\nKit Moreau")
	staff.Click("Preview")
	staff.Click("Add them")
	staff.In("Ada").Click("Show link")
	adaLink = staff.Value("Private link")

	staff.Visit(home + "/settings")
	staff.Click("Pairing")
	staff.Fill("Cut", "Top 7")
	site.Look(t, staff, "commander-settings")
	staff.Click("Save")
	staff.Visit(home + "/organise")
	staff.Click("Pair round 1 now")
	return adaLink, home
}

// enterSlips gives each table to Ada if she is at it, and otherwise to its first seat.
func enterSlips(t *testing.T, staff *browser.Page, tables int) {
	t.Helper()
	assert.Len(t, staff.Texts(".slip"), tables)
	for table := range tables {
		fields := placeFields(staff, fmt.Sprintf(".slip:nth-child(%d)", table+1))
		winner := fields[0]
		for _, field := range fields {
			if field == "Place for Ada" {
				winner = field
			}
		}
		staff.Fill(winner, "1")
	}
	site.Look(t, staff, "commander-slips")
	staff.Click("Save the slips")
	staff.Expect("final.")
}

func TestThePlacesOfEightTakeOneScreen(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	settings := shop.OfSystem(league.Commander)
	settings.TableSize = new(8)
	l := s.League(15, settings)
	match := l.Pair().Matches[0]
	phone := browser.Start(t).NewPage(site.Serve(t, s).URL, site.Phone)
	phone.Visit("/p/" + l.Player(match.Seats[0].Player).Token)
	phone.Click("Report the result")
	for _, field := range placeFields(phone, "form")[:2] {
		phone.Fill(field, "1")
	}
	assert.True(t, fitsOneScreen(phone))
	site.Look(t, phone, "report-eight")
	phone.Click("Send the result")
	assert.Equal(t, 2, strings.Count(phone.Text(".scores"), "Drew"))
	assert.Equal(t, len(match.Seats)-2, strings.Count(phone.Text(".scores"), "Lost"))
}
