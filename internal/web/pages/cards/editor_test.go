package cards_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/site"
)

func TestACardIsTypedOnAPhoneAndSurvivesBack(t *testing.T) {
	chromium := browser.Start(t)
	s := site.New(t, testkit.SQLite(t))
	staff, ada := chromium.NewPage(s.URL, site.Phone), chromium.NewPage(s.URL, site.Phone)
	adaLink, _ := site.SetUp(t, staff, s.SetupURL)
	ada.Visit(adaLink)
	ada.Visit("/me")
	ada.Click("More in this league")
	ada.Click("Unit cards")
	ada.Click("New card")

	site.Fill(ada, "Name", "Tin Rifles", "Class", "I2", "Models", "5", "Paste or type weapons, one to a line", "4x Popgun 16")
	ada.Click("Add a weapon")
	ada.Expect("In line 1, it has no cell")
	ada.Fill("Paste or type weapons, one to a line", "4x Popgun 16 2/1 1/1x2 -")
	ada.Click("Add a weapon")
	ada.Fill("Weapon 1, against V1", "12")
	ada.Fill("Weapon 1, against V4", "0")
	ada.Click("Fill each row along")
	assert.Equal(t, "1/2", ada.Value("Weapon 1, against V3"))
	assert.Equal(t, "-", ada.Value("Weapon 1, against V7"))
	assert.False(t, ada.Overflows())
	site.Look(t, ada, "card-editor")

	ada.Fill("Weapon 1, against A1", "*#")
	ada.Click("Unit cards")
	ada.Back()
	assert.Equal(t, "*#", ada.Value("Weapon 1, against A1"), "typed since the last post")
	ada.Back()
	assert.Equal(t, "1/2", ada.Value("Weapon 1, against V3"), "an earlier step shows the draft as it now is")
	ada.Click("Unit cards")
	ada.Click("New card")
	ada.Click("Save the card")
	ada.Expect("Outside a league you can play with it now")
	assert.Equal(t, "2/1 1/1 1/1 - 1/2 1/2 1/2 - - - - */# - -", strings.Join(ada.Texts(".cells dd"), " "))
	assert.False(t, ada.Overflows())

	ada.Click("New card")
	assert.Empty(t, ada.Value("Name"))
	site.Fill(ada, "Name", "Pram", "Class", "V1", "Copy a weapon from a card", "Popgun, as on Tin Rifles")
	ada.Click("Save the card")
	assert.Equal(t, "*/#", ada.Value("Weapon 1, against A1"), "a weapon that was picked is shown before it is saved")
	ada.Click("Take this weapon off the card")
	ada.Click("Save the card")
	ada.Expect("The card is saved")
	assert.Empty(t, ada.Texts(".cells dd"))
}

func TestAPlayerPastesCardsAndCompletesThem(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		preview := s.Ada.Post(s.Store+"/cards/import?ruleset=dust-warfare", "pasted", "Unit\tClass\r\nPram\tV1\r\nTeddies\tI2")
		preview.Shows(t, http.StatusOK, "2 new cards", "Teddies")
		own := s.Ada.Confirm(preview)
		own.Shows(t, http.StatusOK, "Your waiting cards", "Incomplete", "How many models has it?")
		done := s.Ada.Post(own.Path+"?"+own.Query, own.Find(t, `name="(answer\.\w+\.models)"`), "5")
		done.Shows(t, http.StatusOK, "Completed 1 card", "5 models")
		assert.NotContains(t, done.Body, "Incomplete")
		assert.NotContains(t, s.Bo.Get(s.Store+"/cards?ruleset=dust-warfare").Body, "Pram")
		s.Staff.Get(s.Store).Shows(t, http.StatusOK, "Ada imported 2 cards")
	})
}

func TestAPackGoesFromStoreToStoreThroughThePreview(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		other := s.Staff.Post("/stores/new", "name", "Dock Games", "time_zone", "UTC").Path
		for store, points := range map[string]string{s.Store: "17", other: "20"} {
			s.Staff.Post(store+"/cards/new?ruleset=dust-warfare", "unit.name", "Pram", "unit.class", "V1", "unit.points", points)
		}
		s.Staff.Post(s.Store + "/cards/samples?ruleset=dust-1947")
		pack := s.Staff.Get(s.Store + "/cards/export").Body

		preview := s.Staff.Upload(other+"/cards/import?ruleset=dust-warfare", pack)
		preview.Shows(t, http.StatusOK, "10 new cards", "keeps its own version")
		preview = s.Staff.Choose(preview, "replace=true")
		preview.Shows(t, http.StatusOK, "9 new cards", "1 card of yours is updated")
		s.Staff.Confirm(preview).Shows(t, http.StatusOK, "Read 9 new cards. Updated 1 card.")
		assert.Equal(t, pack, s.Staff.Get(other+"/cards/export").Body)
	})
}
