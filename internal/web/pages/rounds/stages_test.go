package rounds_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
)

func TestDivisionsRunToAPlayoffAndAChampion(t *testing.T) {
	chromium, s := browser.Start(t), shop.New(t, testkit.SQLite(t))
	staff := site.Serve(t, s).SignedInPage(t, chromium, s.StaffToken)
	staff.Visit(paths.Store(s.Store.ID))
	staff.Click("New league")
	site.Fill(staff, "League name", "Two divisions", "Format", league.RoundRobin.Label())
	staff.Click("Pairing")
	site.Fill(staff, "Groups", "2", "Cut", "Top 4")
	staff.Click("Play a game for third place")
	staff.Click("Create the league")
	staff.Click("Paste a list")
	staff.Fill("One name a line", "Ada\nBo\nCy\nDi\nEd\nFay")
	staff.Click("Preview")
	staff.Click("Add them")

	staff.Click("Organise")
	staff.Click("Seeding and groups")
	for i, name := range []string{"Ada", "Bo", "Cy", "Di", "Ed", "Fay"} {
		staff.Fill("Seeding of "+name, fmt.Sprint(i+1))
	}
	staff.Click("Save")
	require.Equal(t, "1", staff.Value("Group of Ed"), "the snake gives Ada, Di and Ed the first group")
	site.Fill(staff, "Group of Ed", "Group B", "Group of Fay", "Group A")
	staff.Click("Save")
	site.Look(t, staff, "seeding")
	staff.Click("Two divisions")

	play := func(round int, winners ...string) {
		staff.Click("Organise")
		staff.Click(fmt.Sprintf("Pair round %d now", round))
		staff.Click("Organise")
		staff.Click("Results")
		for _, winner := range winners {
			staff.Click(winner)
		}
		staff.Click("Save the slips")
	}
	play(1, "Di", "Cy")
	staff.Click("Fixtures")
	site.Look(t, staff, "fixtures")
	staff.In("Ada v Di").Click("Play early")
	staff.Expect("The game is on")
	staff.Click("Two divisions")
	play(2, "Ada", "Bo")
	play(3, "Ada", "Bo")
	staff.Click("Standings")
	assert.Equal(t, []string{"Ada", "Di", "Fay"}, staff.Texts(`[aria-label="Group A"] tbody th a`))
	assert.Equal(t, []string{"Bo", "Cy", "Ed"}, staff.Texts(`[aria-label="Group B"] tbody th a`))
	site.Look(t, staff, "groups")

	play(4, "Cy", "Bo")
	play(5, "Cy", "Di")
	staff.Click("Bracket")
	site.Look(t, staff, "playoff")
	assert.Contains(t, staff.Text(".ties h2"), "Third place")
	staff.Click("Standings")
	assert.Equal(t, "Cy", staff.Text(".champion .versus"))
	assert.Equal(t, []string{"Cy", "Bo", "Di", "Ada"}, staff.Texts("tbody th a")[:4])
}

func TestGroupsShowOnTheScreenAndOnPaper(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	l := s.League(4, leagues.SettingsInput{Format: new(league.RoundRobin), Groups: new(2)})
	l.Play(l.Pair().Matches...)
	visitor := site.Serve(t, s).Client(t)
	for _, below := range []string{"screen", "print/standings"} {
		visitor.Get("/leagues/"+l.ID+"/"+below).Shows(t, http.StatusOK, ">Group A<", ">Group B<", "Group A champion", "Group B champion")
	}
	visitor.Get(paths.League(l.ID)).Shows(t, http.StatusOK, "Group A champion", "Group B champion")
}

func TestPagesScreenAndPaperNameEachGameOfABracket(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	l := s.League(4, leagues.SettingsInput{Format: new(league.Elimination), ThirdPlace: new(true)})
	l.Play(l.Pair().Matches...)
	l.Pair()
	visitor := site.Serve(t, s).Client(t)
	for _, below := range []string{"rounds/2", "screen", "print/tables", "print/names"} {
		visitor.Get("/leagues/"+l.ID+"/"+below).Shows(t, http.StatusOK, "Final", "Third place")
	}
}

func TestTheBracketSaysWhereEachLoserComesFrom(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	l := s.League(4, leagues.SettingsInput{Format: new(league.DoubleElimination)})
	l.SeedInOrder()
	l.Pair()
	site.Serve(t, s).Client(t).Get(paths.League(l.ID, "bracket")).
		Shows(t, http.StatusOK, "Loser of Player 1 v Player 4", "Grand final", "Played only if")
}
