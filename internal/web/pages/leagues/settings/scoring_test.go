package settings_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestANewLeagueTakesItsGamesScoring(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	staff := site.Serve(t, s).SignedIn(t, s.StaffToken)
	for _, fields := range [][]string{site.LeagueFields, {"name", "Pods", "preset", "dust_tournament"}} {
		made := staff.Post(paths.Store(s.Store.ID, "leagues", "new"), site.With(fields, "ruleset", "commander")...)
		l, err := s.Leagues.Get(t.Context(), s.Staff, strings.Split(made.Path, "/")[2])
		require.NoError(t, err)
		assert.Equal(t, 5*scoring.Point, l.Points.Win)
		assert.False(t, l.HasArmyPoints())
		staff.Get(paths.League(l.ID, "settings")).Shows(t, http.StatusOK, `value="commander" selected`)
	}
}

func TestTheGamesPage(t *testing.T) {
	chromium, s := browser.Start(t), shop.New(t, testkit.SQLite(t))
	served := site.Serve(t, s)
	open := func(t *testing.T, l *shop.League, scripts bool) *browser.Page {
		tab := served.SignedInPage(t, chromium, s.StaffToken)
		if !scripts {
			tab.DisableScripts()
		}
		tab.Visit(paths.League(l.ID, "scoring"))
		return tab
	}

	t.Run("saves every preset as it is", func(t *testing.T) {
		for _, system := range []league.System{"dust-warfare", league.Magic, league.Commander, league.WTC, league.BloodBowl} {
			l := s.League(0, shop.OfSystem(system))
			before := l.Get().Settings
			tab := open(t, l, false)
			tab.Click("Save")
			tab.Expect("The scoring is saved.")
			assert.Equal(t, before, l.Get().Settings)
		}
	})

	t.Run("has an example that follows what is typed", func(t *testing.T) {
		l := s.League(0, shop.OfSystem(""))
		tab := open(t, l, true)
		tab.Fill("Name of the game", "Pie Fight")
		tab.Click("Add a figure")
		tab.Fill("Name", "Pies landed")
		tab.Click("Adds to the total")
		tab.Fill("Bonus 1", "For each")
		tab.Fill("Number", "100")
		tab.Fill("Points", "0,5")
		tab.Click("The highest total")
		tab.Expect("3 for the result + 4 for Pies landed: each 100")
		tab.Fill("Tiebreak 1", "Pies landed")
		assert.False(t, tab.Overflows())
		tab.Screenshot("game-own")
		tab.Click("Save")
		tab.Expect("The scoring is saved.")
		assert.Equal(t, []scoring.Figure{{Key: "pies_landed", Label: "Pies landed", Max: 1000, InTotal: true}}, l.Get().Scoring.Figures)
		assert.Equal(t, scoring.Tiebreak("pies_landed"), l.Get().Tiebreaks[0])
	})

	t.Run("keeps the example in sight on a phone", func(t *testing.T) {
		tab := open(t, s.League(0, shop.OfSystem(league.Commander)), true)
		tab.Fill("Bye", "6")
		tab.Expect("A bye earns 6.")
		const scrolled = `scrollTo({top: 900, behavior: "instant"}), document.querySelector(".example").getBoundingClientRect().toJSON()`
		place := browser.Run(tab, chromedp.Evaluate[struct{ Top, Bottom float64 }](scrolled))
		assert.InDelta(t, 0, place.Top, 1)
		assert.Less(t, place.Bottom, 200.0)
	})

	t.Run("makes a game that has no score", func(t *testing.T) {
		l := s.League(2, shop.OfSystem(""))
		tab := open(t, l, false)
		tab.Fill("The total is called", "")
		tab.Click("Save")
		tab.Expect("The scoring is saved.")
		tab.Visit(paths.Match(l.Pair().Matches[0].ID, "report"))
		tab.Expect("Who won?")
		assert.NotContains(t, tab.Text("main"), "Score")
	})

	t.Run("shows who moves, without scripts", func(t *testing.T) {
		l := s.League(2, shop.OfSystem(league.Warhammer40k))
		s.ReportFigures(l.Pair().Matches[0], scoring.Values{"primary": 50, "secondary": 30}, scoring.Values{"primary": 48})
		tab := open(t, l, false)
		tab.Fill("Start from", "Warhammer 40,000 (WTC 20-0)")
		tab.Click("Use it")
		tab.Fill("Bye", "13")
		tab.Click("Update the example")
		tab.Expect("A bye earns 13.")
		tab.Screenshot("game-margins")
		tab.Click("Save")
		tab.Expect("Change the scoring?")
		tab.Screenshot("game-moves")
		assert.Equal(t, 3*scoring.Point, l.Standings().Rows[0].Points)
		tab.Click("Save the scoring")
		tab.Expect("The scoring is saved.")
		assert.Equal(t, 16*scoring.Point, l.Standings().Rows[0].Points)
	})
}
