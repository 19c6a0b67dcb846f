package tracker_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

func TestAStrangerPlaysSoloWithNoConnection(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	before := s.Dump("casual_games", "stashed", "receipts", "cards")
	solo := roam(t, browser.Start(t), s.DB, true, "")
	solo.Visit("/")
	solo.Click("Play a game")
	solo.kept("/play")

	solo.cut.Store(true)
	solo.Click("Dust Tactics Unleashed")
	solo.loaded()
	solo.Fill("Who rolls to activate?", "Only the second army, for solo play")
	solo.In("The first army").Fill("Played by", "<i>Me</i>")
	solo.In("The first army").Click("Allies")
	solo.In("The first army").Fill("Tin Rifles", "1")
	solo.Click("Start the game")
	solo.Expect("Pick at least one unit for Blue")
	solo.Click("Close")
	solo.In("The second army").Click("Axis")
	solo.In("The second army").Fill("Cardboard Guards", "1")
	solo.picture("play")
	solo.taps("Start the game", "Begin round 1", "1", "0")
	solo.Expect("<i>Me</i>")
	solo.taps("<i>Me</i>", "Tin Rifles", "No attack")
	solo.taps("Cardboard Guards")
	solo.picture("activation")
	solo.Click("3")

	solo.reopen()
	solo.open("/play")
	solo.Expect("<i>Me</i> v Blue")
	solo.picture("kept")
	solo.taps("Open", "Menu")
	solo.picture("menu")
	require.True(t, solo.is(`URL.createObjectURL = (blob) => (window.saved = blob, "#content"), HTMLAnchorElement.prototype.click = () => {}`))
	solo.Click("Download its log")
	solo.Await("window.saved")
	log, err := battle.Parse([]byte(browser.Run(solo.Page, chromedp.Evaluate[string]("saved.text()", chromedp.EvalAwaitPromise))))
	require.NoError(t, err)
	require.Len(t, log.Events, 3)
	assert.Nil(t, log.Events[1].Roll)
	assert.Equal(t, &battle.Roll{Dice: 3, Successes: 3}, log.Events[2].Roll)
	assert.Equal(t, "<i>Me</i>", log.Sides[0].Name)
	assert.Equal(t, before, s.Dump("casual_games", "stashed", "receipts", "cards"))
}

const cardsFile = `{"units": [
	{"id": "spoons", "name": "Spoons", "class": "I2", "models": 3, "points": 9, "move": 1, "weapons": [{"id": "ladle", "count": 3, "range": "4", "vs": {"I2": "1/1"}}]},
	{"id": "forks", "name": "Forks", "class": "I2", "models": 2, "points": 7, "move": 1}]}`

func TestACasualGameFromAFileGoesToTheRecordAndToAMatch(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		at := newTable(t, s, "dust-tactics")
		ada := roam(t, browser.Start(t), s.DB, false, at.ada.Token)
		ada.taps("Play a game", "Dust Tactics", "Use the cards in a file")
		ada.Attach("A pack, a spreadsheet or a roster", "{")
		ada.Click("Use these cards")
		ada.Expect("No card was added")
		ada.Click("Close")
		ada.Attach("A pack, a spreadsheet or a roster", cardsFile)
		ada.Click("Use these cards")
		ada.Expect("2 cards were read")
		ada.loaded()
		ada.Click("Only the attacks")
		ada.In("The first army").Fill("Played by", "Bo")
		ada.In("The first army").Fill("Spoons", "1")
		ada.In("The second army").Fill("Forks", "1")
		ada.taps("Start the game", "Spoons", "Forks", "2")
		ada.Expect("Bo wins, 7–0")

		ada.taps("Menu", "Add to my record or a match")
		ada.Expect("Keep this game")
		ada.picture("keep")
		ada.Click("Add it to my record")
		ada.Expect("Verified")
		ada.picture("casual")
		record, err := s.Tracker.CasualGames(t.Context(), at.ada.Actor, view.PageRequest{})
		require.NoError(t, err)
		require.Len(t, record.Items, 1)

		ada.taps("Report a match with it", "Report this match with it")
		ada.Expect("The game is reported")
		match := at.Match(at.match.ID)
		assert.Equal(t, matches.Reported, match.Status)
		assert.Equal(t, battle.Verified, match.Reports[0].Verification.Verdict)
		won, _ := match.Reports[0].Seats.Seat(at.bo.ID)
		assert.Equal(t, matches.Win, won.Outcome)
		assert.Equal(t, 7, won.Score)
	})
}
