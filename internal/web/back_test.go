package web_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/site"
)

func TestBackLosesNoWork(t *testing.T) {
	chromium := browser.Start(t)
	s := site.New(t, testkit.SQLite(t))
	staff, ada := chromium.NewPage(s.URL, site.Phone), chromium.NewPage(s.URL, site.Phone)
	adaLink, _ := site.SetUp(t, staff, s.SetupURL)

	ada.Visit(adaLink)
	ada.Click("Report the result")
	ada.In("Who won?").Click("Ada Okafor")
	site.Fill(ada, "Score for Ada Okafor", "120", "Score for Bo Lindqvist", "-45")
	ada.Back()
	ada.Click("Report the result")
	ada.Expect("What you entered is back")
	assert.Equal(t, "120", ada.Value("Score for Ada Okafor"), "after leaving the form by Back")
	site.Look(t, ada, "typed-restored")

	ada.Click("Send the result")
	ada.Expect("That did not go through")
	ada.Click("My games")
	ada.Back()
	ada.Expect("That did not go through")
	assert.Equal(t, "-45", ada.Value("Score for Bo Lindqvist"), "after going back to a refusal")
	ada.Click("My games")
	ada.Click("Report the result")
	assert.Equal(t, "120", ada.Value("Score for Ada Okafor"), "after opening a refused form afresh")

	ada.Fill("Score for Bo Lindqvist", "45")
	ada.Click("Send the result")
	ada.Expect("Your result is saved")
	ada.Click("Edit result")
	assert.Equal(t, "45", ada.Value("Score for Bo Lindqvist"))
	assert.NotContains(t, ada.Text("main"), "What you entered is back")

	staff.Click("Players")
	staff.In("Ada Okafor").Click("Show link")
	link := staff.Value("Private link")
	staff.Click("Players")
	staff.Back()
	assert.Equal(t, link, staff.Value("Private link"), "after going back to the answer to a post")
}

func TestAPageThatAnsweredAPostIsForItsOwnBrowser(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		made := s.Staff.Post("/account/tokens", "label", "Till")
		token, address := made.Find(t, `value="([A-Z2-7]{26})" readonly`), made.Path+"?"+made.Query
		s.Staff.Get(address).Shows(t, http.StatusOK, token)
		s.Ada.Get(address).Shows(t, http.StatusNotFound)
		s.Client(t).Get(address).Shows(t, http.StatusNotFound)
		s.Staff.Post("/sign-out")
		s.Staff.Get(address).Shows(t, http.StatusNotFound)

		refused := s.Ada.Send(http.MethodPost, s.Match+"/report", url.Values{"story": {"A rout"}}, map[string]string{"Accept": "text/html"})
		address = refused.Path + "?" + refused.Query
		s.Ada.Get(address).Shows(t, http.StatusUnprocessableEntity, "A rout")
		assert.NotContains(t, s.Bo.Get(address).Body, "A rout")
	})
}

func TestADraftLastsUntilItIsSentOrDiscarded(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		report := s.Match + "/report"
		start := func() {
			assert.Empty(t, s.Ada.Post(report, "story", "A rout", "add", "attacks").Query)
			s.Ada.Get(report).Shows(t, http.StatusOK, "A rout", "Attacking unit", "This is a draft")
		}
		start()
		assert.NotContains(t, s.Bo.Get(report).Body, "A rout")
		assert.NotContains(t, s.Ada.Post(report, "discard_draft", "yes").Body, "A rout")
		start()
		s.Ada.Post(report, "seats", s.AdaID).Shows(t, http.StatusOK, "Your result is saved")
		assert.NotContains(t, s.Ada.Get(report).Body, "A rout")
	})
}
