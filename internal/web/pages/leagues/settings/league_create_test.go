package settings_test

import (
	"net/http"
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

func TestANewSeasonKeepsTheStoresClockAndItsRegulars(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		list := s.Staff.Post(s.Store+"/leagues/new", site.With(site.LeagueFields, "starts_at", "2150-07-06T18:30")...)
		next := strings.TrimSuffix(list.Path, "/players")
		s.Staff.Get(next+"/rounds").Shows(t, http.StatusOK, `datetime="2150-07-06T23:30:00Z">Mon 6 Jul 2150, 18:30`)
		s.Staff.Get(next+"/settings").Shows(t, http.StatusOK, `value="2150-07-06T18:30"`)

		s.Staff.Post(next+"/players/regulars", "regulars", list.Find(t, `name="regulars" value="(\w+)"> Ada`)).Shows(t, http.StatusOK, "Added Ada")
		s.Ada.Get("/me").Shows(t, http.StatusOK, "Your first opponent", "You v Bo")
		s.Staff.Post(next+"/players/self").Shows(t, http.StatusOK, "Added Olive", "only work on this computer")
		s.Staff.Get("/me").Shows(t, http.StatusOK, "Olive at Corner Games")
	})
}

func TestANewLeagueTakesOneScreenAndOffersOnlyWhatItsFormatUses(t *testing.T) {
	chromium, s := browser.Start(t), shop.New(t, testkit.SQLite(t))
	tab := site.Serve(t, s).SignedInPage(t, chromium, s.StaffToken)
	tab.Visit(paths.Store(s.Store.ID, "leagues", "new"))
	assert.True(t, browser.Run(tab, chromedp.Evaluate[bool](`document.querySelector("main form button").getBoundingClientRect().bottom <= innerHeight`)))
	site.Look(t, tab, "league-short")
	offered := func() []string {
		return browser.Run(tab, chromedp.Evaluate[[]string](`[...document.querySelector("main form").elements].filter((e) => e.name && e.checkVisibility()).map((e) => e.name)`))
	}
	assert.Equal(t, []string{"ruleset", "format", "name", "starts_at"}, offered())

	tab.Click("Pairing")
	assert.NotContains(t, offered(), "weekly_cap")
	tab.Fill("Groups", "2")
	site.Fill(tab, "League name", "Ladder", "Format", league.Open.Label())
	assert.Contains(t, offered(), "weekly_cap")
	assert.NotContains(t, offered(), "groups")
	tab.Click("Create the league")
	tab.Expect("Open play cannot have groups")
	assert.Contains(t, offered(), "groups")
}
